-- Names stay in players alone. These tables have no other index, so a change to a row writes one.
CREATE TABLE challenges (
  id TEXT PRIMARY KEY,
  game TEXT NOT NULL,
  -- A JSON array.
  seeds TEXT NOT NULL,
  maker TEXT NOT NULL,
  made_at INTEGER NOT NULL,
  played_first INTEGER NOT NULL,
  -- The rematch.
  next TEXT
) STRICT, WITHOUT ROWID;

CREATE TABLE challenge_entries (
  challenge TEXT NOT NULL,
  player TEXT NOT NULL,
  -- How many had entered before.
  seat INTEGER NOT NULL,
  -- A JSON array, with a run for each deal that has been started.
  runs TEXT NOT NULL,
  PRIMARY KEY (challenge, player)
) STRICT, WITHOUT ROWID;

-- The packed replay of an ended run, in parts that keep each line of an export short enough.
CREATE TABLE challenge_replays (
  challenge TEXT NOT NULL,
  player TEXT NOT NULL,
  deal INTEGER NOT NULL,
  part INTEGER NOT NULL,
  bytes BLOB NOT NULL,
  PRIMARY KEY (challenge, player, deal, part)
) STRICT, WITHOUT ROWID;
