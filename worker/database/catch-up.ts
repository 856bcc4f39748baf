/**
 * The Worker of migration 0001 keeps the all-time leaderboards right, but knows no weekly ones.
 * A win that it has named, renamed or removed is behind, and SQLite itself puts it in the index
 * `wins_behind`. A week catches up with those wins when it is next read.
 */

import type { GameId } from '../../src/engine/games.ts';
import type { Interval } from '../../src/protocol/periods.ts';
import { type Connection, readBatch, writeBatch } from './batches.ts';
import { IS_BEHIND, updateEntriesOfWins } from './entries.ts';

/** Keeps one request short. The next goes on from there. */
const MOST_WINS_AT_ONCE = 1_000;

const WINS_BEHIND = `
  SELECT rowid FROM wins INDEXED BY wins_behind
  WHERE ${IS_BEHIND} AND game = @game AND won_at >= @startsAt AND won_at < @endsAt
  ORDER BY won_at, rowid`;

const CATCH_UP = updateEntriesOfWins(`win.rowid IN (${WINS_BEHIND} LIMIT ${MOST_WINS_AT_ONCE})`);

export async function catchUpWeek(db: Connection, game: GameId, week: Interval): Promise<void> {
  const values = { game, startsAt: week.startsAt, endsAt: week.endsAt };
  const [behind] = await readBatch<[unknown[]]>(db, [`${WINS_BEHIND} LIMIT 1`], values);
  if (behind.length > 0) await writeBatch(db, CATCH_UP, values);
}
