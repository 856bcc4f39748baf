import { verify } from '../src/engine/verify.ts';
import { dailySeed } from '../src/protocol/daily.ts';
import { makeDate } from '../src/protocol/periods.ts';
import { dealSeed } from '../src/protocol/tickets.ts';
import { dailyWinId } from '../src/protocol/win-ids.ts';
import type { WinRequest } from '../src/protocol/wins.ts';
import { type ClockVerdict, checkClock, checkDay } from './clock.ts';
import type { HomeContest } from './database/leaderboards.ts';
import type { VerifiedWin } from './database/wins.ts';
import { openReceipt } from './receipts.ts';
import { type Refusal, refusal } from './refusals.ts';
import { openTicket, type Secrets } from './tickets.ts';

/**
 * Deals the game again and replays it. A failed check of the clock or the day is carried along,
 * not refused here: it does not apply to a win that is already stored.
 */
export async function judgeWin(
  request: WinRequest,
  contest: HomeContest,
  secrets: Secrets,
  now: number,
): Promise<{ ok: true; win: VerifiedWin } | Refusal> {
  const { actions, times, offline, wonAt } = request;
  const { game, period } = contest;
  const ticket = await openTicket(secrets, request.ticket);
  if (!ticket) return refusal('bad-ticket');

  const { seed, winId } = await identifyDeal(contest, ticket.key, request.deal);
  const replay = { game, seed, actions, times };
  const verdict = verify(replay);
  if (!verdict.ok) return verdict;

  const { timeMs, moves, undos } = verdict;
  const stamp = await openReceipt(secrets, { winId, timeMs }, request.receipt);
  const timed: ClockVerdict = stamp
    ? { ok: true, ...stamp }
    : checkClock({ issuedAt: ticket.issuedAt, timeMs, offline, wonAt }, now);
  const clock = period.kind === 'day' ? checkDay(timed, period.day) : timed;
  return { ok: true, win: { ...replay, period, winId, timeMs, moves, undos, clock } };
}

/** A day's cards are everyone's, so there the ticket only makes the win unique. */
async function identifyDeal(
  { game, period }: HomeContest,
  ticketKey: string,
  deal: number,
): Promise<Pick<VerifiedWin, 'seed' | 'winId'>> {
  if (period.kind === 'day') {
    const winId = await dailyWinId(ticketKey, game, deal, makeDate(period.day));
    return { seed: await dailySeed(game, period.day), winId };
  }
  const seed = await dealSeed(ticketKey, game, deal);
  return { seed, winId: seed };
}
