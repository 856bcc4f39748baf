import type { Database } from './database.ts';
import { requireDatabase } from './database-file.ts';
import { lockFolder } from './folder-lock.ts';
import { migrate } from './migrations.ts';
import { connect } from './relay.ts';
import { readWorkerSetup } from './worker-setup.ts';
import { explain, Workerd } from './workerd.ts';

/**
 * Gives `use` a data folder's database, migrated. A server that is running there does the work.
 * Otherwise this holds the folder until `use` ends, and a second call or a server waits for it.
 */
export async function withLocalDatabase<T>(
  dataDir: string,
  use: (db: Database) => Promise<T>,
): Promise<T> {
  // The folder may be an earlier release's, which this one has not yet served.
  const update = (db: Database): Promise<void> => migrate(db, readWorkerSetup().migrations);
  requireDatabase(dataDir);

  const holder = await lockFolder(dataDir);
  if ('channel' in holder) {
    const db = connect(holder.channel, (error) => explain(dataDir, error));
    await update(db);
    return use(db);
  }
  const workerd = new Workerd(dataDir, holder.token);
  try {
    await workerd.open(update);
    return await use(workerd.db);
  } finally {
    await workerd.close().finally(holder.release);
  }
}
