import type { Entry } from '../../src/protocol/leaderboards.ts';
import { isOnLeaderboard } from './leaderboards.ts';
import { playerIdIn } from './owners.ts';

/** What `ENTRY_COLUMNS` selects. */
export interface EntryRow extends Omit<Entry, 'rank' | 'id' | 'seed' | 'doubted'> {
  id: string | null;
  winId: string;
  dailySeed: string | null;
  doubts: number | null;
}

/** Selects an `EntryRow` from the row of `wins` named `win`. */
export const ENTRY_COLUMNS = `
  ${playerIdIn('win.name_key')} AS id, win.name, win.country, win.time_ms AS timeMs, win.moves, win.undos,
  win.timing, win.won_at AS wonAt, win.seed AS winId, win.daily_seed AS dailySeed,
  win.doubts`;

/** Each `entry` of a leaderboard, with its `win`. */
export function fromLeaderboard(region?: string): string {
  return `
    FROM entries AS entry CROSS JOIN wins AS win ON win.seed = entry.seed
    WHERE ${isOnLeaderboard('entry', region)}`;
}

export function makeEntry(row: EntryRow, rank: number): Entry {
  const { id, name, country, timeMs, moves, undos, timing, wonAt, winId, dailySeed } = row;
  const ids = dailySeed ? { seed: dailySeed, winId } : { seed: winId };
  const entry = { rank, ...(id && { id }), name, country, timeMs, moves, undos, timing, wonAt };
  return { ...entry, ...ids, ...(row.doubts ? { doubted: true } : {}) };
}
