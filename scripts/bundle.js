// Builds one target, whether or not it has changed. targets.js runs it from the checkout's root.
import './wrangler-offline.js';
import { chmodSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { licenceNotices } from './licence-notices.js';
import { makeSite } from './make-site.js';

const MIGRATIONS = 'worker/migrations';

/** @type {import('vite').InlineConfig} */
const WITHOUT_APP_CONFIG = { configFile: false, publicDir: false, logLevel: 'warn' };

/** @type {Record<string, () => Promise<unknown>>} */
const BUNDLERS = {
  async app() {
    await build({ logLevel: 'warn', build: { outDir: 'dist/app' } });
    await makeSite('dist/app');
  },

  async worker() {
    await build({
      ...WITHOUT_APP_CONFIG,
      plugins: [licenceNotices()],
      ssr: { target: 'webworker', noExternal: true },
      build: {
        ssr: true,
        outDir: 'dist/worker',
        target: 'es2023',
        rolldownOptions: { input: { index: 'worker/local.ts' }, output: { codeSplitting: false } },
      },
    });
    writeFileSync('dist/worker/setup.json', JSON.stringify(await describeWorker(), null, 2));
  },

  async cli() {
    await build({
      ...WITHOUT_APP_CONFIG,
      plugins: [licenceNotices()],
      ssr: { external: ['miniflare'], noExternal: true },
      build: {
        ssr: true,
        outDir: 'dist/cli',
        target: 'node20.19',
        rolldownOptions: { input: ['cli/main.ts', 'cli/server.ts', 'cli/secrets-file.ts'] },
      },
    });
    chmodSync('dist/cli/main.js', 0o755);
  },
};

/**
 * wrangler.toml and the migrations as plain data, so that `serve` needs Miniflare but not wrangler.
 * @returns {Promise<import('../cli/worker-setup.ts').WorkerSetup>}
 */
async function describeWorker() {
  const wrangler = await import('wrangler');
  // Wrangler insists on the assets' folder, though the app may not be built yet.
  mkdirSync('dist/app', { recursive: true });
  const { workerOptions } = wrangler.unstable_getMiniflareWorkerOptions('wrangler.toml');
  const { compatibilityDate, compatibilityFlags, ratelimits, assets } = workerOptions;
  const config = wrangler.unstable_readConfig({ config: 'wrangler.toml' });

  const names = readdirSync(MIGRATIONS).filter((name) => name.endsWith('.sql'));
  return {
    options: { compatibilityDate, compatibilityFlags, ratelimits },
    assets: { ...assets, directory: undefined },
    remote: {
      accountId: config.account_id,
      workerName: String(config.name),
      databaseName: config.d1_databases[0].database_name,
    },
    migrations: names.sort().map((name) => ({
      name,
      queries: wrangler.unstable_splitSqlQuery(readFileSync(`${MIGRATIONS}/${name}`, 'utf8')),
    })),
  };
}

await BUNDLERS[String(process.argv[2])]?.();
