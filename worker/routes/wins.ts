import { Hono, type MiddlewareHandler } from 'hono';
import type { GameId } from '../../src/engine/games.ts';
import { isRandomSeed } from '../../src/engine/seeds.ts';
import type { Player, WinReply } from '../../src/protocol/wins.ts';
import { limitSize } from '../body-limit.ts';
import { readRanks } from '../database/leaderboards.ts';
import { readPublicWin } from '../database/public-wins.ts';
import { storeWin } from '../database/wins.ts';
import type { Env } from '../env.ts';
import { judgeWin } from '../judge.ts';
import { logFailure } from '../log.ts';
import { refusal, refuse } from '../refusals.ts';
import { readSecrets } from '../tickets.ts';
import { parseWinRequest } from '../win-request.ts';

const limitRate: MiddlewareHandler<Env> = async (c, next) => {
  const key = c.req.header('CF-Connecting-IP') ?? 'unknown';
  const { success } = await c.env.WIN_LIMIT.limit({ key }).catch((error) => {
    // Turning a win away would cost it its server timing, so a broken limiter lets it in.
    logFailure('rate limit', error);
    return { success: true };
  });
  return success ? next() : refuse(refusal('rate-limited'));
};

export const winRoutes = new Hono<Env>();

winRoutes.post('/', limitRate, limitSize, async (c) => {
  const parsed = parseWinRequest(await c.req.text());
  if (!parsed.ok) return refuse(parsed);
  const { request } = parsed;

  // The clock is read after the body, or a sender could open the request and then play on.
  const judged = await judgeWin(request, readSecrets(c.env), Date.now());
  if (!judged.ok) return refuse(judged);

  const stored = await storeWin(c.env.DB, judged.win, request);
  if (!stored.ok) return refuse(stored);

  const { player } = stored.reply;
  const rank = player && (await tryRanks(c.env.DB, request.game, player));
  return c.json({ ...stored.reply, rank } satisfies WinReply);
});

winRoutes.get('/:seed', async (c) => {
  const seed = c.req.param('seed');
  if (!isRandomSeed(seed)) return refuse(refusal('not-found'));
  const found = await readPublicWin(c.env.DB, seed);
  return found.ok ? c.json(found.win) : refuse(found);
});

/** The win is safe by now, and its sender must hear so even if the places cannot be read. */
async function tryRanks(db: D1Database, game: GameId, player: Player): Promise<WinReply['rank']> {
  try {
    return await readRanks(db, game, player);
  } catch (error) {
    logFailure('rank look-up', error);
    return undefined;
  }
}
