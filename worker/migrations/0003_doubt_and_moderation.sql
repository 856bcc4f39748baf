-- Only adds: the Worker of 0001 runs on this schema too. docs/database.md explains it.

-- Bits of worker/doubt/reasons.ts. Null if an earlier Worker stored the win.
ALTER TABLE wins ADD COLUMN doubts INTEGER;
ALTER TABLE wins ADD COLUMN approved INTEGER NOT NULL DEFAULT 0;
-- Its name was taken off, which sets it apart from a win that never had one.
ALTER TABLE wins ADD COLUMN withdrawn INTEGER NOT NULL DEFAULT 0;

CREATE INDEX wins_doubted ON wins (doubts) WHERE doubts > 0;

-- The doubts about the name of the player.
ALTER TABLE players ADD COLUMN doubts INTEGER NOT NULL DEFAULT 0;

-- A name that a win or a player will take once the operator approves. Until then the win is
-- unnamed, or keeps the name that it had, so no table needs to know of holding.
CREATE TABLE held_names (
  -- The id of a win or, for a rename, the key of its owner.
  subject TEXT PRIMARY KEY,
  owner TEXT NOT NULL,
  name TEXT NOT NULL,
  name_key TEXT NOT NULL,
  country TEXT NOT NULL,
  doubts INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX held_names_by_owner ON held_names (owner);

-- How many new names each group of network addresses brought at each instant of the last minute.
CREATE TABLE new_names (
  network INTEGER NOT NULL,
  arrived_at INTEGER NOT NULL,
  names INTEGER NOT NULL,
  PRIMARY KEY (network, arrived_at)
) STRICT, WITHOUT ROWID;

CREATE INDEX new_names_by_age ON new_names (arrived_at);

CREATE TABLE reports (
  seed TEXT NOT NULL,
  reason TEXT NOT NULL,
  reports INTEGER NOT NULL,
  PRIMARY KEY (seed, reason)
) STRICT, WITHOUT ROWID;

-- The wins that each ban took, so that lifting it gives back those and no others.
CREATE TABLE banned_wins (
  seed TEXT NOT NULL,
  ban TEXT NOT NULL,
  PRIMARY KEY (seed, ban)
) STRICT, WITHOUT ROWID;

-- What the operator has set, each as JSON: floors, words and prunedBefore.
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

-- The wins that a batch of the operator is working on. It is empty between batches.
CREATE TABLE chosen (seed TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
