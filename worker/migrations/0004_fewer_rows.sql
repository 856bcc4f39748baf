-- Makes the tables anew from what they hold. docs/database.md explains the schema.
-- What can be worked out again goes first, which makes room for the copy of the wins.
DROP TABLE entries;
DROP TABLE counts;
DROP TABLE chosen;
DROP INDEX wins_by_name;
DROP INDEX wins_behind;
DROP INDEX wins_doubted;
DROP INDEX players_by_name;
DROP INDEX held_names_by_owner;
ALTER TABLE wins RENAME TO old_wins;
ALTER TABLE players RENAME TO old_players;
ALTER TABLE held_names RENAME TO old_held_names;

-- An erased player keeps a row with no name, so that a late win cannot name them again.
CREATE TABLE players (
  id TEXT PRIMARY KEY,
  -- Longer than the id, which is short enough that a second key could be searched for.
  key_hash TEXT NOT NULL,
  -- Random. An erasure replaces it, and so lets go of every win without writing to one.
  owner TEXT NOT NULL UNIQUE,
  name TEXT,
  name_key TEXT,
  country TEXT,
  naming INTEGER NOT NULL DEFAULT 0,
  doubts INTEGER NOT NULL DEFAULT 0,
  -- A rename that waits for the operator.
  held_name TEXT,
  held_key TEXT,
  held_country TEXT,
  held_doubts INTEGER
) STRICT, WITHOUT ROWID;

INSERT INTO players
SELECT id, key_hash, 'P' || hex(randomblob(8)), player.name, player.name_key, player.country,
  naming, player.doubts, held.name, held.name_key, held.country, held.doubts
FROM old_players AS player LEFT JOIN old_held_names AS held ON held.subject = 'ID:' || id;

CREATE INDEX players_by_name ON players (name_key) WHERE name_key IS NOT NULL;
CREATE INDEX players_doubted ON players (doubts) WHERE doubts > 0;
CREATE INDEX players_held ON players (held_key) WHERE held_key IS NOT NULL;

CREATE TABLE wins (
  id INTEGER PRIMARY KEY,
  -- The public id. For a daily win it is not the seed of the cards, which the day gives.
  seed TEXT NOT NULL UNIQUE,
  game TEXT NOT NULL,
  period TEXT NOT NULL DEFAULT '',
  time_ms INTEGER NOT NULL,
  won_at INTEGER NOT NULL,
  arrived_at INTEGER NOT NULL,
  timing TEXT NOT NULL CHECK (timing IN ('server', 'device')),
  moves INTEGER NOT NULL,
  undos INTEGER NOT NULL,
  -- Null until the win is first named.
  owner TEXT,
  -- Only under a plain name.
  name TEXT,
  country TEXT,
  naming INTEGER NOT NULL DEFAULT 0,
  renamed_at INTEGER,
  -- Bits of worker/doubt/reasons.ts. Null if the win was stored before there were any.
  doubts INTEGER,
  approved INTEGER NOT NULL DEFAULT 0,
  -- Last, so that reading the other columns never walks a long replay.
  replay BLOB NOT NULL
) STRICT;

-- 120 is the doubts about a name, which now stand with the player if there is one.
INSERT INTO wins
SELECT win.rowid, seed, substr(game, 1, instr(game || '/', '/') - 1),
  iif(daily_seed IS NULL, '', 'd' || (unixepoch(substr(game, -10)) / 86400)),
  time_ms, won_at, ifnull(arrived_at, won_at), timing, moves, undos,
  coalesce(player.owner, win.name_key, iif(withdrawn, 'NOBODY', NULL)),
  iif(player.id IS NULL, win.name, NULL), iif(player.id IS NULL, win.country, NULL),
  win.naming, NULL, iif(player.id IS NULL, win.doubts, win.doubts & ~120), approved,
  CAST(substr(replay, 1, 40000) AS BLOB)
FROM old_wins AS win
LEFT JOIN players AS player ON win.name_key GLOB 'ID:*' AND player.id = substr(win.name_key, 4)
ORDER BY win.rowid;

-- The rest of a long replay, so that no line of an export is longer than D1 will take back.
CREATE TABLE replay_parts (
  seed TEXT NOT NULL,
  part INTEGER NOT NULL,
  bytes BLOB NOT NULL,
  PRIMARY KEY (seed, part)
) STRICT;

INSERT INTO replay_parts
SELECT seed, column1, CAST(substr(replay, 1 + column1 * 40000, 40000) AS BLOB)
FROM old_wins CROSS JOIN (VALUES (1), (2), (3), (4))
WHERE octet_length(replay) > 40000 AND octet_length(replay) > column1 * 40000;

-- The name that a win will take once the operator approves. Until then it is unnamed, or keeps the
-- name that it had, so no leaderboard needs to know of holding.
CREATE TABLE held_names (
  seed TEXT PRIMARY KEY,
  owner TEXT NOT NULL,
  -- Only under a plain name.
  name TEXT,
  country TEXT,
  doubts INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

INSERT INTO held_names
SELECT subject, ifnull(player.owner, held.owner),
  iif(player.id IS NULL, held.name, NULL), iif(player.id IS NULL, held.country, NULL),
  iif(player.doubts, held.doubts & ~120, held.doubts)
FROM old_held_names AS held
LEFT JOIN players AS player ON held.owner GLOB 'ID:*' AND player.id = substr(held.owner, 4)
WHERE subject != held.owner;

CREATE INDEX held_names_by_owner ON held_names (owner);

-- A win is off the leaderboards while it has a row here, which may come before the win does.
CREATE TABLE removals (
  seed TEXT NOT NULL,
  -- REMOVED, FORGOTTEN, or the key of a ban.
  cause TEXT NOT NULL,
  PRIMARY KEY (seed, cause)
) STRICT, WITHOUT ROWID;

INSERT INTO removals
SELECT seed, 'REMOVED' FROM old_wins WHERE removed & 1 UNION SELECT seed, ban FROM banned_wins;

DROP TABLE old_wins;
DROP TABLE old_players;
DROP TABLE old_held_names;
DROP TABLE banned_wins;

CREATE INDEX wins_by_owner ON wins (owner, game, won_at) WHERE owner IS NOT NULL;
CREATE INDEX wins_doubted ON wins (doubts) WHERE doubts > 0;
CREATE INDEX wins_approved ON wins (owner) WHERE approved;

-- Each win that shows in a contest. One row serves its four leaderboards: in_world and in_country
-- add 1 if it is the best of its owner there, and 2 if it is their best that was server-timed.
CREATE TABLE entries (
  owner TEXT NOT NULL,
  game TEXT NOT NULL,
  period TEXT NOT NULL,
  win INTEGER NOT NULL,
  time_ms INTEGER NOT NULL,
  won_at INTEGER NOT NULL,
  country TEXT NOT NULL,
  in_world INTEGER NOT NULL,
  in_country INTEGER NOT NULL,
  PRIMARY KEY (owner, game, period, win)
) STRICT, WITHOUT ROWID;

WITH named AS (
  SELECT win.id AS win, win.owner, game, period, time_ms, won_at, arrived_at, seed,
    timing = 'server' AS is_server, ifnull(player.country, win.country) AS country,
    (won_at / 86400000 + 3) / 7 * 7 - 3 AS monday
  FROM wins AS win LEFT JOIN players AS player ON player.owner = win.owner
  WHERE ifnull(player.name, win.name) IS NOT NULL AND seed NOT IN (SELECT seed FROM removals)
), competing AS (
  SELECT owner, game, iif(column1, 'w' || monday, period) AS period, win, time_ms, won_at, country,
    is_server, printf('%07d%015d%s', time_ms, won_at, seed) AS place,
    iif(column1, monday + 7, substr(period, 2) + 1.5) * 86400000 AS ends_at
  FROM named CROSS JOIN (VALUES (0), (1))
  WHERE NOT column1 OR period = '' AND arrived_at <= (monday + 14) * 86400000
), bests AS (
  SELECT *, min(place) FROM competing CROSS JOIN (VALUES (0, 1), (0, 2), (1, 1), (1, 2))
  WHERE (column2 = 1 OR is_server) AND (period = '' OR ends_at > ifnull(
    (SELECT CAST(value AS INTEGER) FROM settings WHERE name = 'prunedBefore'), 0))
  GROUP BY owner, game, period, iif(column1, country, ''), column2
)
INSERT INTO entries
SELECT owner, game, period, win, time_ms, won_at, country,
  sum((NOT column1) * column2), sum(column1 * column2)
FROM bests GROUP BY owner, game, period, win;

CREATE INDEX entries_in_world ON entries (game, period, in_world, time_ms, won_at)
WHERE in_world > 0;
CREATE INDEX entries_in_country ON entries (game, period, country, in_country, time_ms, won_at);

-- How many entries each region has at each time. worker/database/counts.ts explains the tree.
CREATE TABLE counts (
  game TEXT NOT NULL,
  period TEXT NOT NULL,
  region TEXT NOT NULL,
  node INTEGER NOT NULL,
  children TEXT NOT NULL,
  PRIMARY KEY (game, period, region, node)
) STRICT, WITHOUT ROWID;

INSERT INTO counts
SELECT game, period, region, node, json_group_object(CAST(child AS TEXT), entries) FROM (
  SELECT game, period, iif(column1, country, '') AS region, count(*) AS entries,
    iif(column2, -1, time_ms / 2000) AS node,
    iif(column2, time_ms / 2000, time_ms % 2000) * 4 + iif(column1, in_country, in_world) AS child
  FROM entries CROSS JOIN (VALUES (0, 0), (0, 1), (1, 0), (1, 1))
  WHERE column1 OR in_world > 0
  GROUP BY game, period, region, node, child
)
GROUP BY game, period, region, node;

-- The wins that a batch is changing, with the owners that they had. It is empty between batches.
CREATE TABLE chosen (seed TEXT PRIMARY KEY, former_owner TEXT) STRICT, WITHOUT ROWID;

-- What each network, player or win has used of its allowance for the day.
CREATE TABLE allowances (
  day INTEGER NOT NULL,
  spender TEXT NOT NULL,
  spent INTEGER NOT NULL,
  PRIMARY KEY (day, spender)
) STRICT, WITHOUT ROWID;

-- It takes no row. A batch tries to add one in order to undo itself.
CREATE TABLE conflicts (found INTEGER CONSTRAINT changed_meanwhile CHECK (FALSE)) STRICT;

-- These hashes of addresses were made with no key.
DELETE FROM new_names;

INSERT INTO settings (name, value) VALUES ('passKey', json_quote(hex(randomblob(16))));
