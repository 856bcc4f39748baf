-- Only adds: the Worker of 0001 runs on this schema, during a deploy and after a rollback.
-- docs/database.md explains what the columns game, name_key and seed may now hold.

-- Those who own their rows. An erased player keeps a row with no name, so that a late win
-- cannot name them again.
CREATE TABLE players (
  id TEXT PRIMARY KEY,
  -- Longer than the id, which is short enough that a second key could be searched for.
  key_hash TEXT NOT NULL,
  name TEXT,
  name_key TEXT,
  country TEXT,
  naming INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

CREATE INDEX players_by_name ON players (name_key) WHERE name_key IS NOT NULL;

-- Null if the Worker of 0001 stored the win.
ALTER TABLE wins ADD COLUMN arrived_at INTEGER;

-- The seed of the cards of a daily win, since its seed column holds its id.
ALTER TABLE wins ADD COLUMN daily_seed TEXT;

-- The country and owner under which the entries of the win were last updated, or null for none.
ALTER TABLE wins ADD COLUMN entered_as TEXT;

-- The wins that the Worker of 0001 has changed, which their weekly tables do not yet reflect.
-- It leaves former_country set after a rename, where later Workers clear it.
CREATE INDEX wins_behind ON wins (game, won_at)
WHERE entered_as IS NOT iif(removed, NULL, country || name_key) OR former_country IS NOT NULL;
