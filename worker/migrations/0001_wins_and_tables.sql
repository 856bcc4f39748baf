-- A released migration is never edited. docs/database.md explains this schema.

-- Every verified win, named or not. Rows are never deleted, so a deal stays won for good.
CREATE TABLE wins (
  seed TEXT PRIMARY KEY,
  game TEXT NOT NULL,
  time_ms INTEGER NOT NULL,
  won_at INTEGER NOT NULL,
  timing TEXT NOT NULL CHECK (timing IN ('server', 'device')),
  moves INTEGER NOT NULL,
  undos INTEGER NOT NULL,
  name TEXT,
  name_key TEXT,
  country TEXT,
  -- The country before the last rename, where the entries to take down are found.
  former_country TEXT,
  naming INTEGER NOT NULL DEFAULT 0,
  removed INTEGER NOT NULL DEFAULT 0,
  -- Last, so that reading the other columns never walks a long replay.
  replay TEXT NOT NULL
) STRICT;

CREATE INDEX wins_by_name ON wins (name_key, game, time_ms) WHERE name_key IS NOT NULL;

-- The best win of each name on each time table. A time table is (game, region, server_only),
-- where region is a country code, or empty for the world.
CREATE TABLE entries (
  name_key TEXT NOT NULL,
  game TEXT NOT NULL,
  region TEXT NOT NULL,
  server_only INTEGER NOT NULL,
  time_ms INTEGER NOT NULL,
  won_at INTEGER NOT NULL,
  seed TEXT NOT NULL,
  PRIMARY KEY (name_key, game, region, server_only)
) STRICT, WITHOUT ROWID;

CREATE INDEX entries_in_order ON entries (game, region, server_only, time_ms, won_at, seed);

-- How many entries each time table has at each time, as a tree of two levels.
-- Node -1 counts them by 2,000 ms span, and node n counts those of span n by millisecond.
CREATE TABLE counts (
  game TEXT NOT NULL,
  region TEXT NOT NULL,
  server_only INTEGER NOT NULL,
  node INTEGER NOT NULL,
  -- A JSON object from child number to count, without the children that count nothing.
  children TEXT NOT NULL,
  PRIMARY KEY (game, region, server_only, node)
) STRICT;

-- Names that no win may take.
CREATE TABLE bans (name_key TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
