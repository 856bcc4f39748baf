// The steps of a deployment. Each looks before it acts, so a run that stopped can be repeated.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const SECRET_NAME = 'TICKET_SECRETS';
const ADDED_NAME = 'ADDED_TICKET_SECRET';
const RETIRED_NAME = 'RETIRED_TICKET_SECRETS';
/** Cloudflare never shows a secret again, and a rotation has to keep the old one. */
const SECRETS_FOLDER = '.deploy';
const SECRETS_FILE = `${SECRETS_FOLDER}/ticket-secrets`;
const ADDED_FILE = `${SECRETS_FOLDER}/added-ticket-secret`;

/**
 * Runs wrangler, and throws if it fails. With `reads`, gives what it printed.
 * @typedef {(args: string[], options?: RunOptions) => string} Wrangler
 * @typedef {{ input?: string, reads?: boolean, env?: Record<string, string> }} RunOptions
 */

/**
 * @typedef {object} Tools
 * @property {Wrangler} wrangler
 * @property {typeof import('../cli/secrets-file.ts')} secrets
 * @property {typeof import('./health.js').awaitHealth} awaitHealth
 */

/**
 * @typedef {object} Site
 * @property {string} folder Where wrangler.toml is.
 * @property {{ name: string, id?: string }} database As wrangler.toml has it.
 * @property {string} [location] Where a new database should be, such as `apac`.
 * @property {string} [url] Where the site answers, if not where wrangler says.
 */

/**
 * @param {Tools} tools
 * @param {Site} site
 */
export async function deploy(tools, site) {
  const { wrangler } = tools;
  ensureDatabase(wrangler, site);
  // With no terminal wrangler asks nothing. A "no" would skip the migrations and still succeed.
  wrangler(['d1', 'migrations', 'apply', site.database.name, '--remote'], { input: '' });
  const version = new Date().toISOString().replace(/[-:]/g, '');
  const targets = upload(wrangler, version);
  const hadSecret = ensureSecrets(tools, site);

  const url = site.url ?? findUrl(targets);
  if (!url) {
    throw new Error(
      'The upload is done, but wrangler gave no address at which to confirm it. ' +
        'Run this again with -- --url https://YOUR-SITE',
    );
  }
  await confirm(tools, { ...site, url }, version, hadSecret);
  console.log(`\nThe site is live at ${url}, and /api/health there reports version ${version}.`);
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
  4. Set the secret ${SECRET_NAME}, only if there is none, and keep a copy in ${SECRETS_FILE}.
  5. Wait for /api/health to report the new version.`);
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
  const config = join(folder, 'wrangler.toml');
  const text = readFileSync(config, 'utf8');
  writeFileSync(config, text.replace(/^\s*database_name\b.*/m, `$&\ndatabase_id = "${id}"`));
  console.log("The database's id is now in wrangler.toml. Commit it.");
}

/**
 * Wrangler succeeds even if a question of its own is answered "no", but then records no version.
 * @param {Wrangler} wrangler
 * @param {string} version
 * @returns {string[]} The addresses and routes that lead to the Worker.
 */
function upload(wrangler, version) {
  const scratch = mkdtempSync(join(tmpdir(), 'solitaire-th-'));
  try {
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
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/**
 * Wrangler writes `https://x.workers.dev`, `example.com (custom domain)` or `example.com/*`.
 * @param {string[]} targets
 */
function findUrl(targets) {
  const hosts = targets.map((target) => /^(?:https:\/\/)?([\w.-]+)(?:\/\*)?(?: \(|$)/.exec(target));
  const host = hosts.find(Boolean)?.[1];
  return host && `https://${host}`;
}

/**
 * Comes after the upload, since only a Worker that exists can list its secrets, and one that has
 * been rolled back takes none. A list that could not be read is then always a failure, and never
 * taken for an empty one. Says whether the Worker had its secret already.
 * @param {Tools} tools
 * @param {Site} site
 */
function ensureSecrets({ wrangler, secrets }, { folder, database }) {
  const names = readList(wrangler, ['secret', 'list', '--format', 'json']).map(({ name }) => name);
  const hadSecret = names.includes(SECRET_NAME);
  const kept = join(folder, SECRETS_FOLDER);
  const hasCopy = existsSync(join(folder, SECRETS_FILE));

  if (!hadSecret) {
    if (database.id && !hasCopy) {
      console.error(
        `Warning: Neither the Worker nor ${SECRETS_FILE} has a secret, so a new one is made. If ` +
          'the site has had another, its waiting wins are refused until you add that one back.',
      );
    }
    mkdirSync(kept, { recursive: true });
    // Without its comments, which an earlier release would sign with after a rollback.
    wrangler(['secret', 'put', SECRET_NAME], { input: secrets.prepareSecrets(kept) });
    console.log(`The only readable copy of the secret is ${SECRETS_FILE}. Back it up.`);
  }
  if (hasCopy || !hadSecret) {
    const retired = secrets.retireComments(kept, hadSecret);
    if (retired && !names.includes(RETIRED_NAME)) {
      wrangler(['secret', 'put', RETIRED_NAME], { input: retired });
    }
  }
  return hadSecret;
}

/**
 * @param {Tools} tools
 * @param {Site & { url: string }} site
 * @param {string} version
 * @param {boolean} hadSecret If not, the one just set may still be on its way.
 */
async function confirm({ wrangler, secrets, awaitHealth }, { folder, url }, version, hadSecret) {
  /** @param {import('./health.js').Health} health */
  const isWell = (health) => health.version === version && health.ok === true;
  /** @param {import('./health.js').Health} health */
  const cannotSign = (health) =>
    hadSecret && health.version === version && health.failing === 'secret';

  let health = await awaitHealth(url, (each) => isWell(each) || cannotSign(each));
  if (cannotSign(health)) {
    // Beside the list and not in it, since no copy here is sure to be what Cloudflare has.
    mkdirSync(join(folder, SECRETS_FOLDER), { recursive: true });
    wrangler(['secret', 'put', ADDED_NAME], {
      input: secrets.keepSecret(join(folder, ADDED_FILE)),
    });
    console.error(
      `Warning: ${SECRET_NAME} has no secret that is long enough to sign. Its tickets are still ` +
        `honoured, and a new secret, ${ADDED_NAME}, signs from now on. Back up ${ADDED_FILE}.`,
    );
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
