import type { Database } from './database.ts';

export interface Migration {
  name: string;
  queries: string[];
}

/** The table in which wrangler records migrations, so that the two agree on what has run. */
const CREATE_RECORD = `
  CREATE TABLE IF NOT EXISTS d1_migrations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT UNIQUE,
    applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL
  )`;

/** Applies those that have not run, each together with its record, or not at all. */
export async function migrate(db: Database, migrations: Migration[]): Promise<void> {
  await db.prepare(CREATE_RECORD).all();
  const { results } = await db.prepare('SELECT name FROM d1_migrations').all();
  const applied = new Set(results.map((row) => row.name));

  for (const { name, queries } of migrations) {
    if (applied.has(name)) continue;
    const record = db.prepare('INSERT INTO d1_migrations (name) VALUES (?)').bind(name);
    await db.batch([...queries.map((query) => db.prepare(query)), record]);
  }
}
