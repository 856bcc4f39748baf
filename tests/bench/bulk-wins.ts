// Fills a database in bulk, since a million batches of the Worker's would take hours.
import { makeHex } from '../../src/protocol/tickets.ts';
import { addSteps } from '../../worker/database/counts.ts';
import { candidatesOf, dueEntries, ENTRY } from '../../worker/database/entries.ts';
import { makePlayerOwner } from '../../worker/database/owners.ts';
import { packLog } from '../../worker/database/packing.ts';

const AT_ONCE = 5_000;

const INSERT_PLAYERS = `
  INSERT OR IGNORE INTO players (id, key_hash, owner, name, name_key, country)
  SELECT value ->> 'id', hex(randomblob(16)), value ->> 'owner', value ->> 'name', value ->> 'name',
    value ->> 'country'
  FROM json_each(?1)`;

const INSERT_WINS = `
  INSERT INTO wins
    (seed, owner, time_ms, won_at, arrived_at, timing, game, moves, undos, doubts, replay)
  SELECT value ->> 'seed', (SELECT owner FROM players WHERE players.id = value ->> 'id'),
    value ->> 'timeMs', value ->> 'wonAt', value ->> 'wonAt', value ->> 'timing', 'klondike', 1, 0, 0,
    unhex(?2 ->> (key % json_array_length(?2)))
  FROM json_each(?1)`;

const OWNERS = `SELECT owner FROM players WHERE id IN (SELECT value ->> 'id' FROM json_each(?1))`;
const DUE = dueEntries(candidatesOf(`(SELECT * FROM wins WHERE owner IN (${OWNERS})) AS win`));

const ENTER_WINS = [
  addSteps(
    `SELECT *, -1 AS step FROM entries WHERE owner IN (${OWNERS}) UNION ALL SELECT *, 1 FROM (${DUE})`,
  ),
  `DELETE FROM entries WHERE owner IN (${OWNERS}) AND (${ENTRY}) NOT IN (${DUE})`,
  `INSERT OR IGNORE INTO entries ${DUE}`,
];

function* inBatches(items) {
  for (let at = 0; at < items.length; at += AT_ONCE) {
    yield JSON.stringify(items.slice(at, at + AT_ONCE));
  }
}

/** Adds Klondike wins, each by the player with its `id`, and gives the database's size. */
export async function insertWins(db, wins, logs, players = wins) {
  const replays = JSON.stringify((await Promise.all(logs.map(packLog))).map(makeHex));
  for (const some of inBatches(players.map((each) => ({ ...each, owner: makePlayerOwner() })))) {
    await db.prepare(INSERT_PLAYERS).bind(some).all();
  }
  for (const some of inBatches(wins)) {
    const entering = ENTER_WINS.map((sql) => db.prepare(sql).bind(some));
    await db.batch([db.prepare(INSERT_WINS).bind(some, replays), ...entering]);
  }
  return (await db.prepare('SELECT 1').all()).meta.size_after;
}
