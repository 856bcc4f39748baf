// Real local D1, reached by one request a batch. Miniflare's own proxy makes one for every
// `prepare` and `bind` as well, which would be most of a benchmark's time.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Miniflare } from 'miniflare';
import { databaseOptions } from '../../cli/local-database.ts';
import { migrate } from '../../cli/migrations.ts';
import { readWorkerSetup } from '../../cli/worker-setup.ts';

const RELAY = `export default {
  async fetch(request, { DB }) {
    const statements = (await request.json()).map(({ sql, values }) => DB.prepare(sql).bind(...values));
    return DB.batch(statements).then((results) => Response.json(results), (error) => new Response(error, { status: 500 }));
  },
}`;

function connect(miniflare) {
  async function batch(statements) {
    const request = { method: 'POST', body: JSON.stringify(statements) };
    const response = await miniflare.dispatchFetch('http://localhost', request);
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }
  const prepare = (sql, values = []) => ({
    sql,
    values,
    bind: (...bound) => prepare(sql, bound),
    all: async () => (await batch([{ sql, values }]))[0],
  });
  return { prepare, batch };
}

/** A migrated database on disk, deleted when `use` ends. */
export async function withEmptyDatabase(use) {
  const dataDir = mkdtempSync(join(tmpdir(), 'solitaire-th-bench-'));
  const options = { ...databaseOptions(dataDir), cf: false, modules: true, script: RELAY };
  const miniflare = new Miniflare({ ...options, ...readWorkerSetup().options });
  try {
    const db = connect(miniflare);
    await migrate(db, readWorkerSetup().migrations);
    return await use(db);
  } finally {
    await miniflare.dispose();
    rmSync(dataDir, { recursive: true, force: true });
  }
}
