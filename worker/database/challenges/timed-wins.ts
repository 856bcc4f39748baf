/** Finds out whether the run that a challenge comes with is a win that the server has timed. */

import type { GameId } from '../../../src/engine/games.ts';
import { GRACE_MS } from '../../../src/protocol/periods.ts';
import type { Timing } from '../../../src/protocol/wins.ts';
import { isRemoved } from '../bans.ts';
import { sharedSeedOf } from '../entry-rows.ts';
import { JOIN_NAMES } from '../held-names.ts';
import { parseHomePeriod } from '../leaderboards.ts';
import { isSameLog, type Log } from '../packing.ts';
import { parseReplay, REPLAY } from '../replays.ts';

export interface TimedWin {
  winId: string;
  period: string;
  replay: string;
}

/** A daily win's id is not its seed, so it is looked for among the maker's latest. */
const CANDIDATES = `
  SELECT @seed AS seed
  UNION ALL SELECT seed FROM wins
  WHERE owner = (SELECT owner FROM players WHERE id = @playerId) AND game = @game
    AND won_at > @now - ${GRACE_MS} AND period != '' AND time_ms = @timeMs`;

/** Another player's win does not count, since anyone can copy a public replay. */
export const READ_TIMED_WINS = `
  SELECT win.seed AS winId, win.period, ${REPLAY} AS replay
  FROM (${CANDIDATES}) AS asked CROSS JOIN wins AS win ON win.seed = asked.seed ${JOIN_NAMES}
  WHERE win.game = @game AND win.timing = 'server' AND win.time_ms = @timeMs
    AND coalesce(player.id, held_player.id, @playerId) = @playerId AND NOT ${isRemoved('win.seed')}`;

export async function timingAmong(
  wins: TimedWin[],
  game: GameId,
  seed: string,
  log: Log,
): Promise<Timing> {
  for (const { winId, period, replay } of wins) {
    const itsSeed = (await sharedSeedOf({ game, period: parseHomePeriod(period) })) ?? winId;
    if (itsSeed === seed && isSameLog(await parseReplay(replay), log)) return 'server';
  }
  return 'device';
}
