import { readFileSync } from 'node:fs';
import type { WorkerOptions } from 'miniflare';
import type { Migration } from './migrations.ts';
import { inPackage } from './package-root.ts';

/** What the build makes of wrangler.toml and the migrations. */
export interface WorkerSetup {
  options: Pick<WorkerOptions, 'compatibilityDate' | 'compatibilityFlags' | 'ratelimits'>;
  assets: Partial<WorkerOptions['assets']>;
  remote: { accountId?: string; workerName: string; databaseName: string };
  migrations: Migration[];
}

export function readWorkerSetup(): WorkerSetup {
  return JSON.parse(readFileSync(inPackage('dist/worker/setup.json'), 'utf8'));
}
