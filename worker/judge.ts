import { verify } from '../src/engine/verify.ts';
import { dealSeed } from '../src/protocol/tickets.ts';
import type { WinRequest } from '../src/protocol/wins.ts';
import { checkClock } from './clock.ts';
import type { VerifiedWin } from './database/wins.ts';
import { type Refusal, refusal } from './refusals.ts';
import { openTicket, type Secrets } from './tickets.ts';

/**
 * Deals the game again from its ticket and replays it. A failed clock check is carried along,
 * not refused here: it does not apply to a win that is already stored.
 */
export async function judgeWin(
  request: WinRequest,
  secrets: Secrets,
  now: number,
): Promise<{ ok: true; win: VerifiedWin } | Refusal> {
  const { game, actions, times, offline, wonAt } = request;
  const ticket = await openTicket(secrets, request.ticket);
  if (!ticket) return refusal('bad-ticket');

  const replay = { game, seed: await dealSeed(ticket.key, game, request.deal), actions, times };
  const verdict = await verify(replay);
  if (!verdict.ok) return verdict;

  const { timeMs, moves, undos } = verdict;
  const clock = checkClock({ issuedAt: ticket.issuedAt, timeMs, offline, wonAt }, now);
  return { ok: true, win: { ...replay, timeMs, moves, undos, clock } };
}
