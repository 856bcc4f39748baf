import type { Entry, LeaderboardPage } from '../../src/protocol/leaderboards.ts';
import { type Connection, runBatch } from './batches.ts';
import { type RankRow, rankOf, sumChildren } from './counts.ts';
import { BEFORE_FIRST, type Cursor, comparePlaces, makeCursor } from './cursors.ts';
import { type EntryRow, entryColumns, JOIN_WIN, makeEntry, sharedSeedOf } from './entry-rows.ts';
import {
  EITHER_TIMING,
  isKept,
  isOnLeaderboard,
  type Leaderboard,
  leaderboardValues,
  timingOf,
} from './leaderboards.ts';
import { type Owner, ownerValues } from './owners.ts';
import { ENTRIES_BY_OWNER, rankOwner, rankPlace } from './ranks.ts';

export interface PageQuery {
  leaderboard: Leaderboard;
  limit: number;
  after?: Cursor;
  /** Whose entry to add as `own`. */
  own?: Owner;
  /** The ids of the only players to show. */
  friends?: string[];
}

/** The rows from the cursor on, with one more than was asked for if there is another page. */
interface Found {
  rows: EntryRow[];
  firstRank: number;
  total: number;
  own?: { row: EntryRow; rank: number };
}

const ORDER = 'timeMs, wonAt, winId';
/** Wins seldom tie in this. If SQL sorts by id as well, D1 bills each row once more. */
const INDEX_ORDER = 'timeMs, wonAt';

const IS_AFTER_CURSOR = `(entry.time_ms, entry.won_at) >= (@timeMs, @wonAt)
  AND (entry.time_ms, entry.won_at, win.seed) > (@timeMs, @wonAt, @winId)`;

/** A leaderboard is two ranges of an index, which SQLite merges as far as the limit. */
export function selectEntries(leaderboard: Leaderboard, matches: string, order = ORDER): string {
  const ranges = ['@timing', String(EITHER_TIMING)].map(
    (timings) => `
      SELECT ${entryColumns('entry')} FROM entries AS entry ${JOIN_WIN}
      WHERE ${isOnLeaderboard('entry', leaderboard, timings)} AND ${matches}`,
  );
  return `${ranges.join(' UNION ALL ')} ORDER BY ${order}`;
}

export async function readPage(db: Connection, query: PageQuery): Promise<LeaderboardPage> {
  const { leaderboard, limit } = query;
  const { rows, firstRank, total, own } = await (query.friends ? findFriends : findAll)(db, query);
  const sharedSeed = await sharedSeedOf(leaderboard);
  const entryOf = (row: EntryRow, rank: number): Entry => makeEntry(row, rank, sharedSeed);
  const last = rows[limit - 1];
  return {
    entries: rows.slice(0, limit).map((row, index) => entryOf(row, firstRank + index)),
    next: last && rows.length > limit ? makeCursor(last) : null,
    total,
    own: query.own && (own ? entryOf(own.row, own.rank) : null),
    ...(total === 0 && (await isPruned(db, leaderboard)) && { pruned: true }),
  };
}

/** One batch, so that the entries, their ranks and the total are all of the same moment. */
async function findAll(db: Connection, query: PageQuery, order = INDEX_ORDER): Promise<Found> {
  const { leaderboard, limit, after = BEFORE_FIRST, own } = query;
  const statements = [
    `${selectEntries(leaderboard, IS_AFTER_CURSOR, order)} LIMIT @limit + 1`,
    // An id that sorts just after the cursor's.
    rankPlace(leaderboard, `@winId || '.'`),
    ...(own ? [rankOwner(leaderboard)] : []),
  ];
  const [rows, [first], [ownRow] = []] = await runBatch<
    [EntryRow[], [RankRow], (EntryRow & RankRow)[]?]
  >(db, statements, {
    ...leaderboardValues(leaderboard),
    ...(own && ownerValues(own)),
    ...after,
    limit,
  });
  const [last, next] = rows.slice(limit - 1);
  const cutsTie = last && next && last.timeMs === next.timeMs && last.wonAt === next.wonAt;
  if (cutsTie && order === INDEX_ORDER) return findAll(db, query, ORDER);

  const timing = timingOf(leaderboard);
  return {
    rows: rows.sort(comparePlaces),
    firstRank: rankOf(first, timing),
    total: sumChildren(first.spans, timing),
    own: ownRow && { row: ownRow, rank: rankOf(ownRow, timing) },
  };
}

/** Friends are few, so all are read, and their order is their rank. */
async function findFriends(db: Connection, query: PageQuery): Promise<Found> {
  const { leaderboard, after = BEFORE_FIRST, own, friends } = query;
  // The joins' order makes it one seek for each friend, however long the leaderboard is.
  const statement = `
    SELECT ${entryColumns('entry')}
    FROM json_each(@friends) AS friend CROSS JOIN players AS player ON player.id = friend.value
    CROSS JOIN ${ENTRIES_BY_OWNER} ON entry.owner = player.owner
    CROSS JOIN wins AS win ON win.id = entry.win
    WHERE ${isOnLeaderboard('entry', leaderboard)}`;
  const [all] = await runBatch<[EntryRow[]]>(db, [statement], {
    ...leaderboardValues(leaderboard),
    friends: JSON.stringify(friends),
  });

  const rows = all.sort(comparePlaces).filter((row) => comparePlaces(row, after) > 0);
  const ownRow = all.find((row) => own?.kind === 'player' && row.id === own.id);
  return {
    rows,
    firstRank: all.length - rows.length + 1,
    total: all.length,
    own: ownRow && { row: ownRow, rank: all.indexOf(ownRow) + 1 },
  };
}

async function isPruned(db: Connection, leaderboard: Leaderboard): Promise<boolean> {
  if (leaderboard.period.kind === 'all-time') return false;
  const statement = `SELECT ${isKept('@period')} AS isKept`;
  const values = leaderboardValues(leaderboard);
  const [[row]] = await runBatch<[[{ isKept: 0 | 1 }]]>(db, [statement], values);
  return !row.isKept;
}
