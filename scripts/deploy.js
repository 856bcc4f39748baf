// npm run deploy [-- --dry-run]: from a signed-in Cloudflare account to a live site.
import './wrangler-offline.js';
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { openAccount } from './account.js';
import { deploy, rehearse } from './deployment.js';
import { exitWith } from './exit.js';
import { awaitHealth } from './health.js';
import { inCheckout } from './root.js';
import { buildTargets } from './targets.js';

// Not wrangler's `bin`, which reports success if a signal kills the program behind it.
const WRANGLER = createRequire(import.meta.url).resolve('wrangler');

/** @type {import('./deployment.js').Wrangler} */
function wrangler(args, { input, reads, env } = {}) {
  console.log(`\n> wrangler ${args.join(' ')}`);
  const { status, stdout } = spawnSync(process.execPath, [WRANGLER, ...args], {
    input,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    stdio: [input === undefined ? 'inherit' : 'pipe', reads ? 'pipe' : 'inherit', 'inherit'],
  });
  if (status === 0) return stdout;
  if (stdout) console.error(stdout);
  throw new Error('That step failed, so the deployment stopped. It is safe to run again.');
}

function readFlags() {
  try {
    const { values } = parseArgs({
      options: {
        'dry-run': { type: 'boolean' },
        location: { type: 'string' },
        url: { type: 'string' },
      },
    });
    const url = values.url?.replace(/^(?!https?:\/\/)/, 'https://');
    return { ...values, url: url && new URL(url).origin };
  } catch {
    console.error('Usage: npm run deploy -- [--dry-run] [--location REGION] [--url ADDRESS]');
    return process.exit(2);
  }
}

async function main() {
  const { 'dry-run': isDryRun, location, url } = readFlags();
  await buildTargets(['app', 'cli']);
  const { unstable_readConfig } = await import('wrangler');
  const config = unstable_readConfig({ config: 'wrangler.toml' });
  const [binding] = config.d1_databases;
  const database = { name: binding.database_name, id: binding.database_id };
  const worker = {
    name: config.name,
    workersDev: config.workers_dev,
    hasRoutes: Boolean(config.route ?? config.routes?.length),
  };
  const site = { folder: '.', worker, database, location, url };

  // Without the "--", npm keeps the flag for itself and runs the script all the same.
  if (isDryRun || process.env.npm_config_dry_run === 'true') return rehearse(wrangler, site);
  const secrets = await import(pathToFileURL(inCheckout('dist/cli/secrets-file.js')).href);
  const account = openAccount(wrangler, config.account_id);
  await deploy({ wrangler, account, secrets, awaitHealth }, site);
}

await main().catch(exitWith);
