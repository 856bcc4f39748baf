import type { LeaderboardPage } from '../../src/protocol/leaderboards.ts';
import { type Connection, readBatch } from './batches.ts';
import { RANK_COLUMNS, type RankRow, ROOT, rankOf, totalOf } from './counts.ts';
import { BEFORE_FIRST, type Cursor, makeCursor } from './cursors.ts';
import { ENTRY_COLUMNS, type EntryRow, fromLeaderboard, makeEntry } from './entry-rows.ts';
import { isKept, isOnLeaderboard, type Leaderboard, leaderboardValues } from './leaderboards.ts';
import { type Owner, ownerKeyOf, ownerValues } from './owners.ts';
import { rankOwner } from './ranks.ts';

export interface PageQuery {
  leaderboard: Leaderboard;
  limit: number;
  after?: Cursor;
  /** Whose entry to add as `own`. */
  own?: Owner;
  /** The ids of the only players to show. */
  friends?: string[];
}

const ORDER = 'entry.time_ms, entry.won_at, entry.seed';
const IS_AFTER_CURSOR = `(${ORDER}) > (@timeMs, @wonAt, @winId)`;
const FROM_CURSOR = `${fromLeaderboard()} AND ${IS_AFTER_CURSOR} ORDER BY ${ORDER}`;

const READ_PAGE = [
  `SELECT children FROM counts WHERE ${isOnLeaderboard('counts')} AND node = ${ROOT}`,
  // One more than was asked for tells whether there is another page.
  `SELECT ${ENTRY_COLUMNS} ${FROM_CURSOR} LIMIT @limit + 1`,
  `SELECT ${RANK_COLUMNS} ${FROM_CURSOR} LIMIT 1`,
];

/** The joins' order makes it one seek for each friend, however long the leaderboard is. */
const READ_FRIENDS = `
  SELECT ${ENTRY_COLUMNS}, ${IS_AFTER_CURSOR} AS isAfterCursor
  FROM json_each(@friends) AS friend
  CROSS JOIN entries AS entry
    ON entry.name_key = ${ownerKeyOf('friend.value')} AND ${isOnLeaderboard('entry')}
  CROSS JOIN wins AS win ON win.seed = entry.seed
  ORDER BY ${ORDER}`;

const READ_IS_KEPT = `SELECT ${isKept('@contest')} AS isKept`;

export async function readPage(db: Connection, query: PageQuery): Promise<LeaderboardPage> {
  const page = await (query.friends ? readFriendsPage(db, query) : readEveryonesPage(db, query));
  if (page.total > 0 || query.leaderboard.period.kind === 'all-time') return page;
  const values = leaderboardValues(query.leaderboard);
  const [[row]] = await readBatch<[{ isKept: 0 | 1 }[]]>(db, [READ_IS_KEPT], values);
  return row?.isKept ? page : { ...page, pruned: true };
}

/** One batch, so that the entries, their ranks and the total are all of the same moment. */
async function readEveryonesPage(db: Connection, query: PageQuery): Promise<LeaderboardPage> {
  const { leaderboard, limit, after = BEFORE_FIRST, own } = query;
  const [[root], rows, [first], [ownRow] = []] = await readBatch<
    [{ children: string }[], EntryRow[], RankRow[], (EntryRow & RankRow)[]?]
  >(db, own ? [...READ_PAGE, rankOwner()] : READ_PAGE, {
    ...leaderboardValues(leaderboard),
    ...(own && ownerValues(own)),
    ...after,
    limit,
  });

  return {
    ...cutPage(rows, first ? rankOf(first) : 1, limit),
    total: root ? totalOf(root.children) : 0,
    own: own && (ownRow ? makeEntry(ownRow, rankOf(ownRow)) : null),
  };
}

/** Friends are few, so all are read, and their order is their rank. */
async function readFriendsPage(db: Connection, query: PageQuery): Promise<LeaderboardPage> {
  const { leaderboard, limit, after = BEFORE_FIRST, own, friends } = query;
  const [rows] = await readBatch<[(EntryRow & { isAfterCursor: 0 | 1 })[]]>(db, [READ_FRIENDS], {
    ...leaderboardValues(leaderboard),
    ...after,
    friends: JSON.stringify(friends),
  });

  const rest = rows.filter((row) => row.isAfterCursor);
  const ownRow = rows.find((row) => own?.kind === 'player' && row.id === own.id);
  return {
    ...cutPage(rest, rows.length - rest.length + 1, limit),
    total: rows.length,
    own: own && (ownRow ? makeEntry(ownRow, rows.indexOf(ownRow) + 1) : null),
  };
}

function cutPage(
  rows: EntryRow[],
  firstRank: number,
  limit: number,
): Pick<LeaderboardPage, 'entries' | 'next'> {
  const last = rows[limit - 1];
  return {
    entries: rows.slice(0, limit).map((row, index) => makeEntry(row, firstRank + index)),
    next: last && rows.length > limit ? makeCursor(last) : null,
  };
}
