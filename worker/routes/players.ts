import { Hono } from 'hono';
import { isPlayerId } from '../../src/protocol/players.ts';
import { limitSize } from '../body-limit.ts';
import { erasePlayer, readPlayer, renamePlayer } from '../database/players.ts';
import { isHolding, scrutiniseName } from '../doubt/scrutiny.ts';
import type { Env } from '../env.ts';
import { limitRate } from '../rate-limit.ts';
import { refusal, refuse } from '../refusals.ts';
import { parseEraseRequest, parseRenameRequest } from '../requests/player.ts';

export const playerRoutes = new Hono<Env>();

playerRoutes.post('/', limitRate, limitSize, async (c) => {
  const parsed = parseRenameRequest(await c.req.text());
  if (!parsed.ok) return refuse(parsed);
  const scrutiny = await scrutiniseName(c.env, parsed.request.name);
  const renamed = await renamePlayer(c.env.DB, parsed.request, scrutiny);
  return renamed.ok ? c.json(renamed.reply) : refuse(renamed);
});

playerRoutes.post('/erase', limitRate, limitSize, async (c) => {
  const parsed = parseEraseRequest(await c.req.text());
  return parsed.ok ? c.json(await erasePlayer(c.env.DB, parsed.request)) : refuse(parsed);
});

playerRoutes.get('/:id', async (c) => {
  const id = c.req.param('id');
  const player = isPlayerId(id) && (await readPlayer(c.env.DB, id, isHolding(c.env)));
  return player ? c.json(player) : refuse(refusal('not-found'));
});
