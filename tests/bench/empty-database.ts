import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { migrate } from '../../cli/migrations.ts';
import { readWorkerSetup } from '../../cli/worker-setup.ts';
import { Workerd } from '../../cli/workerd.ts';

/** Real local D1, migrated and on disk, deleted when `use` ends. */
export async function withEmptyDatabase(use) {
  const dataDir = mkdtempSync(join(tmpdir(), 'solitaire-th-bench-'));
  const workerd = new Workerd(dataDir, crypto.randomUUID());
  try {
    await workerd.open((db) => migrate(db, readWorkerSetup().migrations));
    return await use(workerd.db);
  } finally {
    await workerd.close();
    rmSync(dataDir, { recursive: true, force: true });
  }
}
