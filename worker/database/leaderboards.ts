import type { GameId } from '../../src/engine/games.ts';
import type { Entry, LeaderboardPage } from '../../src/protocol/leaderboards.ts';
import { nameKey, untrimmedNameKey } from '../../src/protocol/names.ts';
import type { Player, WinReply } from '../../src/protocol/wins.ts';
import { RANK_COLUMNS, type RankRow, ROOT, rankOf, totalOf } from './counts.ts';
import { type Cursor, makeCursor } from './cursors.ts';

export const WORLD = '';

export interface Leaderboard {
  game: GameId;
  /** A country's code, or `WORLD`. */
  region: string;
  serverOnly: boolean;
}

export interface PageQuery {
  leaderboard: Leaderboard;
  limit: number;
  after?: Cursor;
  name?: string;
}

export type EntryRow = Omit<Entry, 'rank'>;

type Reader = Pick<D1DatabaseSession, 'prepare' | 'batch'>;

const BEFORE_FIRST: Cursor = { timeMs: -1, wonAt: 0, seed: '' };

/** Selects an `EntryRow` from the row of `wins` named `win`. */
export const ENTRY_COLUMNS = `
  win.name, win.country, win.time_ms AS timeMs, win.moves, win.undos, win.timing,
  win.won_at AS wonAt, win.seed`;

const ENTRIES_OF_LEADERBOARD = `
  FROM entries AS entry CROSS JOIN wins AS win ON win.seed = entry.seed
  WHERE entry.game = ? AND entry.region = ? AND entry.server_only = ?`;

const AFTER_CURSOR = `
  AND (entry.time_ms, entry.won_at, entry.seed) > (?, ?, ?)
  ORDER BY entry.time_ms, entry.won_at, entry.seed`;

const READ_ENTRIES = `SELECT ${ENTRY_COLUMNS} ${ENTRIES_OF_LEADERBOARD} ${AFTER_CURSOR} LIMIT ?`;

const RANK_FIRST_ENTRY = `SELECT ${RANK_COLUMNS} ${ENTRIES_OF_LEADERBOARD} ${AFTER_CURSOR} LIMIT 1`;

/** Takes `keysOf` a name. The `+` keeps SQLite from walking the table in order to find it. */
const RANK_NAME = `
  SELECT ${ENTRY_COLUMNS}, ${RANK_COLUMNS} ${ENTRIES_OF_LEADERBOARD} AND entry.name_key IN (?, ?)
  ORDER BY +entry.time_ms LIMIT 1`;

const keysOf = (name: string): string[] => [nameKey(name), untrimmedNameKey(name)];

const READ_ROOT = `
  SELECT children FROM counts WHERE game = ? AND region = ? AND server_only = ? AND node = ${ROOT}`;

/** One batch, so that the entries, their ranks and the total are all of the same moment. */
export async function readPage(db: Reader, query: PageQuery): Promise<LeaderboardPage> {
  const { leaderboard, limit, name } = query;
  const { timeMs, wonAt, seed } = query.after ?? BEFORE_FIRST;

  const batch = [
    prepare(db, READ_ROOT, leaderboard),
    // One more than was asked for tells whether there is another page.
    prepare(db, READ_ENTRIES, leaderboard, timeMs, wonAt, seed, limit + 1),
    prepare(db, RANK_FIRST_ENTRY, leaderboard, timeMs, wonAt, seed),
  ];
  if (name !== undefined) batch.push(prepare(db, RANK_NAME, leaderboard, ...keysOf(name)));
  const results = (await db.batch(batch)).map((result) => result.results);
  const [[root], rows, [first], own] = results as [
    { children: string }[],
    EntryRow[],
    RankRow[],
    (EntryRow & RankRow)[]?,
  ];

  const firstRank = first ? rankOf(first) : 1;
  const entries = rows.slice(0, limit).map((row, index) => ({ rank: firstRank + index, ...row }));
  const last = entries.at(-1);
  return {
    entries,
    total: root ? totalOf(root.children) : 0,
    next: last && rows.length > limit ? makeCursor(last) : null,
    own: own && (own[0] ? makeEntry(own[0]) : null),
  };
}

/** The places of a name's best on the world table and on one country's. */
export async function readRanks(
  db: Reader,
  game: GameId,
  player: Player,
): Promise<WinReply['rank']> {
  const batch = [WORLD, player.country].map((region) =>
    prepare(db, RANK_NAME, { game, region, serverOnly: false }, ...keysOf(player.name)),
  );
  const [world, country] = (await db.batch<RankRow>(batch)).map((result) => result.results[0]);
  return world && country && { world: rankOf(world), country: rankOf(country) };
}

export function makeEntry(row: EntryRow & RankRow): Entry {
  const { name, country, timeMs, moves, undos, timing, wonAt, seed } = row;
  return { rank: rankOf(row), name, country, timeMs, moves, undos, timing, wonAt, seed };
}

function prepare(
  db: Reader,
  sql: string,
  leaderboard: Leaderboard,
  ...more: unknown[]
): D1PreparedStatement {
  return db
    .prepare(sql)
    .bind(leaderboard.game, leaderboard.region, Number(leaderboard.serverOnly), ...more);
}
