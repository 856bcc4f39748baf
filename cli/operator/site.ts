import type { RunBatch } from '../../worker/database/operator/changes.ts';
import { prepareAll } from '../../worker/database/parameters.ts';
import { UsageError } from '../failure.ts';

export const SITE_OPTIONS = { data: { type: 'string' }, remote: { type: 'boolean' } } as const;
export const CHANGE_OPTIONS = { ...SITE_OPTIONS, 'dry-run': { type: 'boolean' } } as const;

export interface ChangeFlags {
  data?: string;
  remote?: boolean;
  'dry-run'?: boolean;
}

export const SITE_HELP = [
  'Give one of:',
  '  --data DIR  The folder that serve keeps its data in; it may be running',
  '  --remote    The deployed site, through the account that wrangler is signed in to',
].join('\n');

export const CHANGE_HELP = `${SITE_HELP}\n\n  --dry-run   Say what would change, and change nothing`;

/** Opens the site that the flags name. There is no default, so that none is changed by mistake. */
export async function withSite<T>(
  { data, remote }: ChangeFlags,
  use: (run: RunBatch) => Promise<T>,
): Promise<T> {
  if (remote ? data !== undefined : !data) {
    throw new UsageError('Give either --data DIR or --remote.');
  }
  // Loaded late, so that the other commands do not wait for Miniflare.
  if (!data) {
    const { runRemotely } = await import('./remote-database.ts');
    return use(async (batch, values = {}) => runRemotely(batch, values));
  }
  const { withLocalDatabase } = await import('../local-database.ts');
  return withLocalDatabase(data, (db) =>
    use(async (batch, values = {}) => {
      const results = await db.batch(prepareAll(db, batch, values));
      return results.map((result) => result.results);
    }),
  );
}
