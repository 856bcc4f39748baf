// The steps of a deployment. Each looks before it acts, so a run that stopped can be repeated.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findAddresses, findUrls } from './addresses.js';
import { withScratch } from './scratch.js';

const SECRET_NAME = 'TICKET_SECRETS';
/** Cloudflare never shows a secret again, and a rotation has to keep the old one. */
const SECRETS_FOLDER = '.deploy';
const SECRETS_FILE = `${SECRETS_FOLDER}/ticket-secrets`;

/**
 * Runs wrangler, and throws if it fails. With `reads`, gives what it printed.
 * @typedef {(args: string[], options?: RunOptions) => string} Wrangler
 * @typedef {{ input?: string, reads?: boolean, env?: Record<string, string> }} RunOptions
 */

/**
 * @typedef {object} Tools
 * @property {Wrangler} wrangler
 * @property {import('./account.js').Account} account
 * @property {typeof import('../cli/secrets-file.ts')} secrets
 * @property {typeof import('./health.js').awaitHealth} awaitHealth
 */

/**
 * As wrangler.toml has it.
 * @typedef {{ name: string, workersDev?: boolean, hasRoutes: boolean }} Worker
 */

/**
 * @typedef {object} Site
 * @property {string} folder Where wrangler.toml is.
 * @property {Worker} worker
 * @property {{ name: string, id?: string }} database As wrangler.toml has it.
 * @property {string} [location] Where a new database should be, such as `apac`.
 * @property {string} [url] Where the site answers, if not where Cloudflare says.
 */

/**
 * @param {Tools} tools
 * @param {Site} site
 */
export async function deploy(tools, site) {
  const { wrangler, account } = tools;
  const { name } = site.worker;
  const isDeployed = Boolean(await account.read(`/workers/services/${name}`));
  if (isDeployed) await checkForUnreadSecrets(account, name);
  const { attached, keepsWorkersDevOff } = await findAddresses(account, site.worker, isDeployed);

  ensureDatabase(wrangler, site);
  if (keepsWorkersDevOff) {
    addSetting(site.folder, 'name', 'workers_dev = false');
    console.log('The workers.dev address is off, and wrangler.toml now keeps it so. Commit it.');
  }
  // With no terminal wrangler asks nothing. A "no" would skip the migrations and still succeed.
  wrangler(['d1', 'migrations', 'apply', site.database.name, '--remote'], { input: '' });
  const version = new Date().toISOString().replace(/[-:]/g, '');
  const targets = upload(wrangler, version);
  const hadSecret = ensureSecrets(tools, site);

  const { own, workersDev } = findUrls([...targets, ...attached]);
  const url = site.url ?? own ?? workersDev;
  if (!url) {
    throw new Error(
      'The upload is done, but wrangler gave no address at which to confirm it. ' +
        'Run this again with -- --url https://YOUR-SITE',
    );
  }
  await confirm(tools, { ...site, url }, version, hadSecret);
  console.log(`\nThe site is live at ${url}, and /api/health there reports version ${version}.`);
  if (own && workersDev && site.worker.workersDev === undefined) {
    console.log(
      'Its workers.dev address is still on. Unless players use that, put "workers_dev = false" ' +
        'at the top of wrangler.toml and deploy again.',
    );
  }
}

/**
 * Does all that needs no account: the migrations, on a scratch database, and the bundle.
 * @param {Wrangler} wrangler
 * @param {Site} site
 */
export function rehearse(wrangler, { database }) {
  withScratch((scratch) => {
    const migrate = ['d1', 'migrations', 'apply', database.name];
    wrangler([...migrate, '--local', '--persist-to', scratch], { input: '' });
    wrangler(['deploy', '--dry-run', '--outdir', scratch]);
  });
  console.log(`
This was a dry run, and nothing was sent. A real one would:
  1. Check that the account has an address for the site, and find its domain if it has one.
  2. Find the D1 database "${database.name}", or create it, and keep its id in wrangler.toml.
  3. Apply the migrations that it lacks.
  4. Upload the Worker and the app.
  5. Set the secret ${SECRET_NAME}, only if there is none, and keep a copy in ${SECRETS_FILE}.
  6. Wait for /api/health to report the new version.`);
}

/**
 * A secret under another name may have signed tickets, which the upload would strand. Only the
 * operator can merge it into the list, since no copy here is sure to be what Cloudflare has.
 * @param {import('./account.js').Account} account
 * @param {string} workerName
 */
async function checkForUnreadSecrets(account, workerName) {
  /** @type {{ name: string }[]} */
  const secrets = (await account.read(`/workers/scripts/${workerName}/secrets`)) ?? [];
  const unread = secrets
    .map(({ name }) => name)
    .filter((name) => name.includes('TICKET_SECRET') && name !== SECRET_NAME);
  if (unread.length === 0) return;
  throw new Error(
    [
      `Nothing was changed. This version reads only ${SECRET_NAME}, and would refuse the waiting ` +
        `wins whose tickets were signed with ${unread.join(' or ')}.`,
      `See that ${SECRETS_FILE} has, one a line, every secret of 32 characters or more that the ` +
        `site has used. Look in the other files of ${SECRETS_FOLDER}/ for them. Then:`,
      `  npx wrangler secret put ${SECRET_NAME} < ${SECRETS_FILE}`,
      ...unread.map((name) => `  npx wrangler secret delete ${name}`),
      '  npm run deploy',
    ].join('\n'),
  );
}

/**
 * @param {Wrangler} wrangler
 * @param {Site} site
 */
function ensureDatabase(wrangler, { folder, database, location }) {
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
  addSetting(folder, 'database_name', `database_id = "${id}"`);
  console.log("The database's id is now in wrangler.toml. Commit it.");
}

/**
 * @param {string} folder
 * @param {string} afterKey The line goes below the first that sets this, and so in the same table.
 * @param {string} line
 */
function addSetting(folder, afterKey, line) {
  const config = join(folder, 'wrangler.toml');
  const text = readFileSync(config, 'utf8');
  writeFileSync(config, text.replace(new RegExp(`^\\s*${afterKey}\\b.*`, 'm'), `$&\n${line}`));
}

/**
 * Wrangler succeeds even if a question of its own is answered "no", but then records no version.
 * @param {Wrangler} wrangler
 * @param {string} version
 * @returns {string[]} The addresses and routes that lead to the Worker.
 */
function upload(wrangler, version) {
  return withScratch((scratch) => {
    const record = join(scratch, 'output.jsonl');
    writeFileSync(record, '');
    wrangler(['deploy', '--var', `VERSION:${version}`], {
      env: { WRANGLER_OUTPUT_FILE_PATH: record },
    });
    const lines = readFileSync(record, 'utf8').split('\n').filter(Boolean);
    const entry = lines.map((line) => JSON.parse(line)).find(({ type }) => type === 'deploy');
    if (entry?.version_id || entry?.targets) return entry.targets ?? [];
    throw new Error(
      'Nothing was uploaded, so the site runs the code that it ran before. Any new migrations ' +
        'have been applied. Run this again, and answer yes if wrangler asks whether to continue.',
    );
  });
}

/**
 * Comes after the upload, since only a Worker that exists can list its secrets, and one that has
 * been rolled back takes none. A list that could not be read is then always a failure, and never
 * taken for an empty one. Says whether the Worker had its secret already.
 * @param {Tools} tools
 * @param {Site} site
 */
function ensureSecrets(tools, { folder, database }) {
  const listed = readList(tools.wrangler, ['secret', 'list', '--format', 'json']);
  if (listed.some(({ name }) => name === SECRET_NAME)) return true;

  if (database.id && !existsSync(join(folder, SECRETS_FILE))) {
    console.error(
      `Warning: Neither the Worker nor ${SECRETS_FILE} has a secret, so a new one is made. If ` +
        'the site has had another, its waiting wins are refused until you add that one back.',
    );
  }
  putSecrets(tools, folder);
  return false;
}

/**
 * @param {Tools} tools
 * @param {string} folder
 */
function putSecrets({ wrangler, secrets }, folder) {
  const kept = join(folder, SECRETS_FOLDER);
  mkdirSync(kept, { recursive: true });
  wrangler(['secret', 'put', SECRET_NAME], { input: secrets.prepareSecrets(kept) });
  console.log(`The only readable copy of the secret is ${SECRETS_FILE}. Back it up.`);
}

/**
 * @param {Tools} tools
 * @param {Site & { url: string }} site
 * @param {string} version
 * @param {boolean} hadSecret If not, the one just set may still be on its way.
 */
async function confirm(tools, { folder, url }, version, hadSecret) {
  const { awaitHealth } = tools;
  /** @param {import('./health.js').Health} health */
  const isWell = (health) => health.version === version && health.ok === true;
  /** @param {import('./health.js').Health} health */
  const cannotSign = (health) =>
    hadSecret && health.version === version && health.failing === 'secret';

  let health = await awaitHealth(url, (each) => isWell(each) || cannotSign(each));
  if (cannotSign(health)) {
    // Nothing in that list verifies a ticket, so replacing it loses nothing.
    console.error(
      `Warning: ${SECRET_NAME} has no secret that is long enough, so ${SECRETS_FILE} replaces ` +
        'it. Tickets that a short secret signed are refused.',
    );
    putSecrets(tools, folder);
    health = await awaitHealth(url, isWell);
  }
  if (isWell(health)) return;

  let finding = health.problem;
  if (health.version === version) finding ??= `says that the ${health.failing} is failing`;
  finding ??= `still reports ${health.version ? `version ${health.version}` : 'an earlier version'}`;
  throw new Error(
    `Version ${version} was uploaded, but is not confirmed: ${url}/api/health ${finding}.\n` +
      'A new address can take some minutes. Look there again, or read "npx wrangler tail".',
  );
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
