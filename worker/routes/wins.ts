import { type Context, Hono } from 'hono';
import { isWinId } from '../../src/protocol/win-ids.ts';
import type { WinReply } from '../../src/protocol/wins.ts';
import { limitSize } from '../body-limit.ts';
import { ALL_TIME, type HomeContest } from '../database/leaderboards.ts';
import { readPublicWin } from '../database/public-wins.ts';
import { readRanks } from '../database/ranks.ts';
import { storeWin } from '../database/wins.ts';
import { isHolding, scrutiniseWin } from '../doubt/scrutiny.ts';
import type { Env } from '../env.ts';
import { judgeWin } from '../judge.ts';
import { logFailure } from '../log.ts';
import { limitRate } from '../rate-limit.ts';
import { makeReceipt } from '../receipts.ts';
import { badRequest, refusal, refuse } from '../refusals.ts';
import { parseWinRequest } from '../requests/win.ts';
import { readSecrets } from '../tickets.ts';

export const winRoutes = new Hono<Env>();

winRoutes.post('/', limitRate, limitSize, (c) => receiveWin(c));

winRoutes.get('/:winId', async (c) => {
  const winId = c.req.param('winId');
  if (!isWinId(winId)) return refuse(refusal('not-found'));
  const found = await readPublicWin(c.env.DB, winId, {
    now: Date.now(),
    holds: isHolding(c.env),
    pass: c.req.query('pass'),
  });
  return found.ok ? c.json(found.win) : refuse(found);
});

/** Verifies, stores and ranks the win in a request: for a day, or else for all time. */
export async function receiveWin(c: Context<Env>, daily?: HomeContest): Promise<Response> {
  const parsed = parseWinRequest(await c.req.text());
  if (!parsed.ok) return refuse(parsed);
  const { request } = parsed;
  const contest = daily ?? { game: request.game, period: ALL_TIME };
  if (contest.game !== request.game) return refuse(badRequest('This win is of another game.'));

  // The clock is read after the body, or a sender could open the request and then play on.
  const secrets = readSecrets(c.env);
  const judged = await judgeWin(request, contest, secrets, Date.now());
  if (!judged.ok) return refuse(judged);

  const { win } = judged;
  const stored = await storeWin(c.env.DB, win, request, await scrutiniseWin(c, win));
  if (!stored.ok) return refuse(stored);

  const reply = { ...stored.reply, receipt: await makeReceipt(secrets, win, stored.stamp) };
  if (!reply.player || reply.held) return c.json(reply);
  const rank = await readRanks(c.env.DB, contest, reply.player).catch(withoutRank);
  return c.json({ ...reply, rank } satisfies WinReply);
}

/** The win is safe by now, and its sender must hear so even if the places cannot be read. */
function withoutRank(error: unknown): undefined {
  logFailure('rank look-up', error);
}
