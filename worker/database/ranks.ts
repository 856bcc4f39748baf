import type { WinReply } from '../../src/protocol/wins.ts';
import { type Connection, readBatch } from './batches.ts';
import { RANK_COLUMNS, type RankRow, rankOf } from './counts.ts';
import { ENTRY_COLUMNS, fromLeaderboard } from './entry-rows.ts';
import { type Contest, leaderboardValues, WORLD } from './leaderboards.ts';
import { type Owner, ownerValues } from './owners.ts';

/** Takes `ownerValues`. The `+` keeps SQLite from walking the table in order to find the owner. */
export function rankOwner(region?: string): string {
  return `
    SELECT ${ENTRY_COLUMNS}, ${RANK_COLUMNS} ${fromLeaderboard(region)}
      AND entry.name_key IN (@owner, @olderOwner)
    ORDER BY +entry.time_ms LIMIT 1`;
}

const RANK_IN_WORLD_AND_COUNTRY = [rankOwner(`'${WORLD}'`), rankOwner()];

/** The places of a player's or a name's best, in the world and in their country. */
export async function readRanks(
  db: Connection,
  contest: Contest,
  { id, name, country }: NonNullable<WinReply['player']>,
): Promise<WinReply['rank']> {
  const owner: Owner = id ? { kind: 'player', id } : { kind: 'name', name };
  const [[inWorld], [inCountry]] = await readBatch<[RankRow[], RankRow[]]>(
    db,
    RANK_IN_WORLD_AND_COUNTRY,
    {
      ...leaderboardValues({ ...contest, region: country, serverOnly: false }),
      ...ownerValues(owner),
    },
  );
  return inWorld && inCountry && { world: rankOf(inWorld), country: rankOf(inCountry) };
}
