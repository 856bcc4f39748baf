-- A link becomes a browser when it is used.
CREATE TABLE operator_tokens (
  hash TEXT PRIMARY KEY,
  kind TEXT NOT NULL CHECK (kind IN ('link', 'browser')),
  expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- What was decided on the page of the operator, each as a line of decisions.jsonl.
CREATE TABLE decisions (id INTEGER PRIMARY KEY, line TEXT NOT NULL) STRICT;

-- When the name, or the held rename, was asked for. Null if that was before this column.
ALTER TABLE players ADD COLUMN named_at INTEGER;
