// The steps of a deployment. Each looks before it acts, so a run that stopped can be repeated.
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const SECRET_NAME = 'TICKET_SECRETS';
const SECRET_BYTES = 32;
/** Cloudflare never shows a secret again, and a rotation has to keep the old one. */
const SECRETS_FILE = '.deploy/ticket-secrets';

/**
 * Runs wrangler, and throws if it fails. With `reads`, gives what it printed.
 * @typedef {(args: string[], options?: { input?: string, reads?: boolean }) => string} Wrangler
 */

/**
 * @typedef {object} Site
 * @property {string} folder Where wrangler.toml is.
 * @property {{ name: string, id?: string }} database As wrangler.toml has it.
 */

/**
 * @param {Wrangler} wrangler
 * @param {Site} site
 * @param {string} [location] Where a new database should be, such as `apac`.
 */
export function deploy(wrangler, site, location) {
  ensureDatabase(wrangler, site, location);
  // With no terminal wrangler asks nothing. A "no" would skip the migrations and still succeed.
  wrangler(['d1', 'migrations', 'apply', site.database.name, '--remote'], { input: '' });
  wrangler(['deploy']);
  ensureSecret(wrangler, site);
  console.log('\nThe site is live at the address above. /api/health there should say "ok".');
}

/**
 * Does all that needs no account: the migrations, on a scratch database, and the bundle.
 * @param {Wrangler} wrangler
 * @param {Site} site
 */
export function rehearse(wrangler, { database }) {
  const scratch = mkdtempSync(join(tmpdir(), 'solitaire-th-'));
  try {
    const migrate = ['d1', 'migrations', 'apply', database.name];
    wrangler([...migrate, '--local', '--persist-to', scratch], { input: '' });
    wrangler(['deploy', '--dry-run', '--outdir', scratch]);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  console.log(`
This was a dry run, and nothing was sent. A real one would:
  1. Find the D1 database "${database.name}", or create it, and keep its id in wrangler.toml.
  2. Apply the migrations that it lacks.
  3. Upload the Worker and the app.
  4. Set the secret ${SECRET_NAME}, only if there is none, and keep a copy in ${SECRETS_FILE}.`);
}

/**
 * @param {Wrangler} wrangler
 * @param {Site} site
 * @param {string} [location]
 */
function ensureDatabase(wrangler, { folder, database }, location) {
  const findId = () =>
    readList(wrangler, ['d1', 'list', '--json']).find(({ name }) => name === database.name)?.uuid;

  let id = findId();
  if (database.id) {
    if (id === database.id) return;
    // Going on would put a site with empty tables in place of the real one.
    throw new Error(
      `This account has no database "${database.name}" with the id in wrangler.toml. Sign in to ` +
        'the account that has it, or delete the database_id line to start a new site.',
    );
  }
  if (!id) {
    wrangler(['d1', 'create', database.name, ...(location ? ['--location', location] : [])]);
    id = findId();
    if (!id) throw new Error('The new database is not listed yet. Run this again.');
  }

  // Wrangler needs the id to migrate, and to back up and restore.
  const config = join(folder, 'wrangler.toml');
  const text = readFileSync(config, 'utf8');
  writeFileSync(config, text.replace(/^\s*database_name\b.*/m, `$&\ndatabase_id = "${id}"`));
  console.log("The database's id is now in wrangler.toml. Commit it.");
}

/**
 * Comes after the upload, since only a Worker that exists can list its secrets. A list that could
 * not be read is then always a failure, and never taken for an empty one.
 * @param {Wrangler} wrangler
 * @param {Site} site
 */
function ensureSecret(wrangler, { folder }) {
  const secrets = readList(wrangler, ['secret', 'list', '--format', 'json']);
  if (secrets.some(({ name }) => name === SECRET_NAME)) return;

  const file = join(folder, SECRETS_FILE);
  if (!existsSync(file)) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${randomBytes(SECRET_BYTES).toString('hex')}\n`, { mode: 0o600 });
  }
  const input = readFileSync(file, 'utf8');
  if (!input.trim()) throw new Error(`${file} is empty. Restore it, or delete it for a new one.`);
  wrangler(['secret', 'put', SECRET_NAME], { input });
  console.log(`The only readable copy of the secret is ${SECRETS_FILE}. Back it up.`);
}

/**
 * @param {Wrangler} wrangler
 * @param {string[]} args
 * @returns {{ name: string, uuid?: string }[]}
 */
function readList(wrangler, args) {
  const printed = wrangler(args, { reads: true });
  // A notice, such as that a proxy is in use, may come before the JSON.
  const start = printed.search(/^\[/m);
  if (start < 0) throw new Error(`Wrangler gave no list:\n${printed}`);
  return JSON.parse(printed.slice(start));
}
