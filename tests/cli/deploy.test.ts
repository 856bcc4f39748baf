import { cpSync, existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { deploy } from '../../scripts/deployment.js';
import { inCheckout } from '../../scripts/root.js';
import { makeFolder, run } from './fixtures.ts';
import { mockCloudflare, offlineEnvironment } from './mock-cloudflare.ts';

const ID = '11111111-2222-3333-4444-555555555555';
const DATABASE = { name: 'solitaire-th', uuid: ID };
// As it is before a first deployment, though this checkout may have had one.
const CONFIG = readFileSync(inCheckout('wrangler.toml'), 'utf8').replace(/^database_id.*\n/m, '');
const SECRETS_FILE = '.deploy/ticket-secrets';
const SLOW_MS = 240_000;

const read = (folder, path) => readFileSync(join(folder, path), 'utf8');

describe('the script, with the real wrangler', { timeout: SLOW_MS }, () => {
  const script = inCheckout('scripts/deploy.js');

  function makeSite() {
    const main = `main = ${JSON.stringify(inCheckout('worker/index.ts'))}`;
    const config = CONFIG.replace(/^main.*/m, main);
    const cwd = makeFolder({ 'wrangler.toml': config, 'dist/app/index.html': 'The app' });
    cpSync(inCheckout('worker/migrations'), join(cwd, 'worker/migrations'), { recursive: true });
    return { cwd, config };
  }

  test('rehearses with no account, and changes nothing', async () => {
    const { cwd, config } = makeSite();
    // A request would fail, since this mock has no routes.
    const { CLOUDFLARE_API_BASE_URL } = await mockCloudflare({});
    const env = { ...offlineEnvironment(), CLOUDFLARE_API_BASE_URL };
    const { code, stdout, stderr } = await run(['--dry-run'], { script, cwd, env });

    expect(code, stderr).toBe(0);
    expect(stdout).toMatch(/0001_wins_and_tables.sql.*✅.*env\.DB.*nothing was sent/s);
    expect(read(cwd, 'wrangler.toml')).toBe(config);
    expect(existsSync(join(cwd, '.deploy'))).toBe(false);
  });

  test('takes an empty account to a site: database, migrations, code, secret', async () => {
    const { cwd } = makeSite();
    const changes = new Map();
    const change = (name, result) => (body) => changes.set(name, body) && result;
    const worker = '/workers/scripts/solitaire-th';
    const env = await mockCloudflare({
      'GET /d1/database': () => (changes.has('database') ? [DATABASE] : []),
      'POST /d1/database': change('database', DATABASE),
      [`POST /d1/database/${ID}/query`](body) {
        if (body.includes('CREATE TABLE wins')) changes.set('migration', body);
        return [{ success: true, results: [], meta: {} }];
      },
      'GET /workers/services/solitaire-th'() {
        throw { code: 10_090, message: 'No such Worker' };
      },
      [`POST ${worker}/assets-upload-session`]: () => ({ jwt: 'uploaded', buckets: [] }),
      [`PUT ${worker}`]: change('code', { id: 'solitaire-th' }),
      [`GET ${worker}/deployments`]: () => ({ deployments: [] }),
      'GET /workers/subdomain': () => ({ subdomain: 'example' }),
      [`GET ${worker}/subdomain`]: () => ({ enabled: true, previews_enabled: true }),
      [`POST ${worker}/subdomain`]: () => ({ enabled: true, previews_enabled: true }),
      [`GET ${worker}/secrets`]: () => [],
      [`PUT ${worker}/secrets`]: change('secret', {}),
    });
    const { code, stdout, stderr } = await run(['--location', 'apac'], { script, cwd, env });

    expect(code, stdout + stderr).toBe(0);
    expect([...changes.keys()]).toEqual(['database', 'migration', 'code', 'secret']);
    expect(changes.get('database')).toContain('apac');
    expect(changes.get('code')).toContain(`"id":"${ID}"`);
    expect(changes.get('code')).toContain('"invocation_logs":false');
    const secret = JSON.parse(changes.get('secret'));
    expect(secret).toMatchObject({ name: 'TICKET_SECRETS', text: read(cwd, SECRETS_FILE).trim() });
    expect(secret.text).toMatch(/^[0-9a-f]{64}$/);
    expect(stdout + stderr).not.toContain(secret.text);
    expect(statSync(join(cwd, SECRETS_FILE)).mode & 0o077).toBe(0);
  });

  test('does nothing on a mistyped flag', async () => {
    const env = await mockCloudflare({});
    expect(await run(['--dryrun'], { script, env })).toMatchObject({ code: 2, stdout: '' });
  });
});

describe('a later deployment', () => {
  beforeEach(() => void vi.spyOn(console, 'log').mockImplementation(() => {}));

  /** Deploys with these answers from wrangler, by the first two words of its command. */
  function attempt({ answers = {}, files = {}, id = ID } = {}) {
    const folder = makeFolder({ 'wrangler.toml': CONFIG, ...files });
    const all = {
      'd1 list': JSON.stringify([{ name: 'other', uuid: '0' }, DATABASE]),
      'secret list': 'A notice.\n[{ "name": "TICKET_SECRETS" }]',
      ...answers,
    };
    const inputs = {};
    const wrangler = (args, { input } = {}) => {
      const command = args.slice(0, 2).join(' ');
      inputs[command] = input;
      if (all[command] instanceof Error) throw all[command];
      return all[command];
    };
    try {
      deploy(wrangler, { folder, database: { name: DATABASE.name, id } });
      return { folder, inputs, ran: Object.keys(inputs) };
    } catch (error) {
      return { error: error.message, ran: Object.keys(inputs) };
    }
  }

  test('keeps the database and the secret', () => {
    expect(attempt().ran).toEqual(['d1 list', 'd1 migrations', 'deploy', 'secret list']);
  });

  test('from a new clone, finds the database by its name', () => {
    const { folder, ran } = attempt({ id: null });
    expect(ran).not.toContain('d1 create');
    expect(read(folder, 'wrangler.toml')).toContain(`"solitaire-th"\ndatabase_id = "${ID}"\n`);
  });

  test('gives a Worker that has lost its secret the kept one', () => {
    const files = { [SECRETS_FILE]: 'new\nold\n' };
    const { inputs } = attempt({ files, answers: { 'secret list': '[]' } });
    expect(inputs['secret put']).toBe('new\nold\n');
  });

  test.each([
    ['in another account', { answers: { 'd1 list': '[]' } }, 'd1 list'],
    ['at another database of the same name', { id: 'another' }, 'd1 list'],
    ['if a migration fails', { answers: { 'd1 migrations': new Error('No') } }, 'd1 migrations'],
    [
      'if the secrets are not listed',
      { answers: { 'secret list': new Error('No') } },
      'secret list',
    ],
    ['if their list is blank', { answers: { 'secret list': '' } }, 'secret list'],
    [
      'if the kept secret is empty',
      { answers: { 'secret list': '[]' }, files: { [SECRETS_FILE]: '\n' } },
      'secret list',
    ],
  ])('stops %s', (_, situation, lastStep) => {
    const { error, ran } = attempt(situation);
    expect(error).toBeTruthy();
    expect(ran.at(-1)).toBe(lastStep);
  });
});
