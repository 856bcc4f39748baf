import type { WinReply } from '../../src/protocol/wins.ts';
import type { Connection } from './batches.ts';
import { type RankRow, rankColumns, rankOf } from './counts.ts';
import { entryColumns, JOIN_WIN } from './entry-rows.ts';
import {
  ANY_TIMING,
  type Contest,
  isOnLeaderboard,
  type Leaderboard,
  leaderboardValues,
  WORLD,
} from './leaderboards.ts';
import { OWNERS, type Owner, ownerValues } from './owners.ts';
import { prepareAll } from './parameters.ts';

/** Without this, SQLite may walk the whole leaderboard to find one owner. */
export const ENTRIES_BY_OWNER = 'entries AS entry INDEXED BY sqlite_autoindex_entries_1';

/** Takes `leaderboardValues` and `ownerValues`, and selects an `EntryRow` that is a `RankRow`. */
export function rankOwner(leaderboard: Leaderboard): string {
  return `
    SELECT *, ${rankColumns(leaderboard)} FROM (
      SELECT ${entryColumns('entry')} FROM ${ENTRIES_BY_OWNER} ${JOIN_WIN}
      WHERE entry.owner IN ${OWNERS} AND ${isOnLeaderboard('entry', leaderboard)}
      ORDER BY timeMs LIMIT 1
    ) AS entry`;
}

/** Takes `leaderboardValues`, `@timeMs` and `@wonAt`, and selects a `RankRow`. */
export function rankPlace(leaderboard: Leaderboard, winId: string): string {
  return `
    SELECT timeMs, ${rankColumns(leaderboard)}
    FROM (SELECT @timeMs AS timeMs, @wonAt AS wonAt, ${winId} AS winId) AS entry`;
}

/** The places of a player's or a name's best, in the world and in their country. */
export async function readRanks(
  db: Connection,
  contest: Contest,
  { id, name, country }: NonNullable<WinReply['player']>,
): Promise<WinReply['rank']> {
  const owner: Owner = id ? { kind: 'player', id } : { kind: 'name', name };
  const statements = [WORLD, country].flatMap((region) => {
    const leaderboard = { ...contest, region, serverOnly: false };
    const values = { ...leaderboardValues(leaderboard), ...ownerValues(owner) };
    return prepareAll(db, [rankOwner(leaderboard)], values);
  });
  const [world, inCountry] = (await db.batch<RankRow>(statements)).map(
    ({ results: [row] }) => row && rankOf(row, ANY_TIMING),
  );
  return world && inCountry ? { world, country: inCountry } : undefined;
}
