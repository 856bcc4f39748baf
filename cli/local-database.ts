import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Miniflare } from 'miniflare';
import { prepareAll, type Values } from '../worker/database/parameters.ts';
import type { Database, Row } from './database.ts';
import { Failure, reasonFor } from './failure.ts';
import { migrate } from './migrations.ts';
import { readWorkerSetup } from './worker-setup.ts';

/** Names the database's file. Not wrangler.toml's id, which changes with a first deploy. */
const LOCAL_DATABASE_ID = 'solitaire-th';
const ATTEMPTS = 5;
const RETRY_MS = 200;

/** Miniflare's options for the database in a data folder. */
export function databaseOptions(dataDir: string) {
  return { d1Databases: { DB: LOCAL_DATABASE_ID }, d1Persist: resolve(dataDir, 'd1') };
}

/** Opens a data folder's database without the Worker, for as long as `use` takes. */
export async function withDatabase<T>(
  dataDir: string,
  use: (db: Database) => Promise<T>,
): Promise<T> {
  const miniflare = new Miniflare({
    ...databaseOptions(dataDir),
    cf: false,
    modules: true,
    script: '',
    // What goes wrong is thrown as well.
    handleStructuredLogs() {},
  });
  try {
    return await use(await miniflare.getD1Database('DB'));
  } finally {
    await miniflare.dispose().catch(() => {});
  }
}

/** Runs a batch that is safe to repeat, and gives its last statement's rows. */
export async function runLocally(dataDir: string, batch: string[], values: Values): Promise<Row[]> {
  if (!existsSync(databaseOptions(dataDir).d1Persist)) {
    throw new Failure(`There is no database in ${dataDir}. Give the folder that serve uses.`);
  }
  for (let attempt = 1; ; attempt++) {
    try {
      const results = await withDatabase(dataDir, async (db) => {
        // The folder may be an earlier release's, which this one has not yet served.
        await migrate(db, readWorkerSetup().migrations);
        return db.batch(prepareAll(db, batch, values));
      });
      return results.at(-1)?.results ?? [];
    } catch (error) {
      // A running server may hold the file's lock, and workerd does not wait for it.
      if (attempt < ATTEMPTS) await sleep(RETRY_MS);
      else throw new Failure(`Cannot change the database in ${dataDir}: ${reasonFor(error)}`);
    }
  }
}
