// Copies the database of a stopped `solitaire-th serve` out as SQL statements, and back in.
import { join } from 'node:path';
import { Miniflare } from 'miniflare';

const SCHEMA = `
  SELECT type, name, sql FROM sqlite_master
  WHERE name NOT GLOB 'sqlite_*' AND name NOT GLOB '_cf_*' ORDER BY rowid`;

async function withDatabase(dataDir, use) {
  const miniflare = new Miniflare({
    cf: false,
    modules: true,
    script: 'export default {}',
    d1Databases: { DB: 'solitaire-th' },
    d1Persist: join(dataDir, 'd1'),
  });
  try {
    return await use(await miniflare.getD1Database('DB'));
  } finally {
    await miniflare.dispose();
  }
}

export function dumpD1(dataDir) {
  return withDatabase(dataDir, async (db) => {
    const statements = [];
    for (const { type, name, sql } of (await db.prepare(SCHEMA).all()).results) {
      statements.push(sql);
      if (type !== 'table') continue;
      const { results: columns } = await db.prepare(`PRAGMA table_info(${name})`).all();
      const values = columns.map((column) => `quote("${column.name}")`);
      const rows = await db.prepare(`SELECT ${values} FROM ${name}`).raw();
      statements.push(...rows.map((row) => `INSERT INTO ${name} VALUES (${row.join(', ')})`));
    }
    return statements;
  });
}

export function restoreD1(dataDir, statements) {
  return withDatabase(dataDir, (db) => db.batch(statements.map((sql) => db.prepare(sql))));
}
