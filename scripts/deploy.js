// npm run deploy [-- --dry-run]: from a signed-in Cloudflare account to a live site.
import './wrangler-offline.js';
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { parseArgs } from 'node:util';
import { deploy, rehearse } from './deployment.js';
import { exitWith } from './exit.js';
import { buildTargets } from './targets.js';

// Not wrangler's `bin`, which reports success if a signal kills the program behind it.
const WRANGLER = createRequire(import.meta.url).resolve('wrangler');

/** @type {import('./deployment.js').Wrangler} */
function wrangler(args, { input, reads } = {}) {
  console.log(`\n> wrangler ${args.join(' ')}`);
  const { status, stdout } = spawnSync(process.execPath, [WRANGLER, ...args], {
    input,
    encoding: 'utf8',
    stdio: [input === undefined ? 'inherit' : 'pipe', reads ? 'pipe' : 'inherit', 'inherit'],
  });
  if (status === 0) return stdout;
  if (stdout) console.error(stdout);
  throw new Error('That step failed, so the deployment stopped. It is safe to run again.');
}

function readFlags() {
  try {
    return parseArgs({ options: { 'dry-run': { type: 'boolean' }, location: { type: 'string' } } });
  } catch {
    console.error('Usage: npm run deploy -- [--dry-run] [--location REGION]');
    return process.exit(2);
  }
}

async function main() {
  const { values } = readFlags();
  await buildTargets(['app']);
  const { unstable_readConfig } = await import('wrangler');
  const [binding] = unstable_readConfig({ config: 'wrangler.toml' }).d1_databases;
  const site = { folder: '.', database: { name: binding.database_name, id: binding.database_id } };

  // Without the "--", npm keeps the flag for itself and runs the script all the same.
  if (values['dry-run'] || process.env.npm_config_dry_run === 'true') rehearse(wrangler, site);
  else deploy(wrangler, site, values.location);
}

await main().catch(exitWith);
