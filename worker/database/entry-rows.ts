import { dailySeed } from '../../src/protocol/daily.ts';
import type { Entry } from '../../src/protocol/leaderboards.ts';
import type { Contest } from './leaderboards.ts';
import { COUNTRY, JOIN_PLAYER, NAME } from './owners.ts';

/** What `entryColumns` selects. */
export interface EntryRow extends Omit<Entry, 'rank' | 'id' | 'seed' | 'doubted'> {
  id: string | null;
  winId: string;
  isDoubted: number | null;
}

/** Selects an `EntryRow` from a `win` and its `player`. An `entry`'s own times let its index sort. */
export function entryColumns(timed: 'entry' | 'win'): string {
  return `
    ${timed}.time_ms AS timeMs, ${timed}.won_at AS wonAt, win.seed AS winId, player.id,
    ${NAME} AS name, ${COUNTRY} AS country, win.moves, win.undos, win.timing,
    win.doubts OR player.doubts AS isDoubted`;
}

/** Follows a row of `entries` named `entry`. */
export const JOIN_WIN = `CROSS JOIN wins AS win ON win.id = entry.win ${JOIN_PLAYER}`;

/** The cards that every win of a daily contest was played with. */
export async function sharedSeedOf({ game, period }: Contest): Promise<string | null> {
  return period.kind === 'day' ? dailySeed(game, period.day) : null;
}

export function makeEntry(row: EntryRow, rank: number, sharedSeed: string | null): Entry {
  const { id, name, country, timeMs, moves, undos, timing, wonAt, winId } = row;
  const ids = sharedSeed ? { seed: sharedSeed, winId } : { seed: winId };
  const entry = { rank, ...(id && { id }), name, country, timeMs, moves, undos, timing, wonAt };
  return { ...entry, ...ids, ...(row.isDoubted ? { doubted: true } : {}) };
}
