import { Hono } from 'hono';
import { isPlayerId } from '../../src/protocol/players.ts';
import { limitSize } from '../body-limit.ts';
import { readBests } from '../database/bests.ts';
import { erasePlayer, renamePlayer } from '../database/players.ts';
import { readPublicPlayer } from '../database/public-players.ts';
import { isHolding, scrutinise } from '../doubt/scrutiny.ts';
import type { Env } from '../env.ts';
import { limitRate, senderOf } from '../rate-limit.ts';
import { refusal, refuse } from '../refusals.ts';
import { parseEraseRequest, parseRenameRequest } from '../requests/player.ts';

export const playerRoutes = new Hono<Env>();

playerRoutes.post('/', limitRate, limitSize, async (c) => {
  const parsed = parseRenameRequest(await c.req.text());
  if (!parsed.ok) return refuse(parsed);
  const renamed = await renamePlayer(c.env.DB, parsed.request, await scrutinise(c));
  return renamed.ok ? c.json(renamed.reply) : refuse(renamed);
});

playerRoutes.post('/erase', limitRate, limitSize, async (c) => {
  const parsed = parseEraseRequest(await c.req.text());
  if (!parsed.ok) return refuse(parsed);
  const erased = await erasePlayer(c.env.DB, parsed.request, await senderOf(c));
  return erased.ok ? c.json(erased.reply) : refuse(erased);
});

playerRoutes.get('/:id', async (c) => {
  const id = c.req.param('id');
  const player = isPlayerId(id) && (await readPublicPlayer(c.env.DB, id, isHolding(c.env)));
  return player ? c.json(player) : refuse(refusal('not-found'));
});

playerRoutes.get('/:id/bests', async (c) => {
  const id = c.req.param('id');
  if (!isPlayerId(id)) return refuse(refusal('not-found'));
  return c.json({ bests: await readBests(c.env.DB, id) });
});
