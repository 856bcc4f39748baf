import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import * as secrets from '../../cli/secrets-file.ts';
import { deploy } from '../../scripts/deployment.js';
import { awaitHealth } from '../../scripts/health.js';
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

/** Stands in for the deployed site. */
async function mockSite(answer) {
  const server = createServer((_, response) => response.end(JSON.stringify(answer())));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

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
      [`POST ${worker}/subdomain`]: change('addresses', { enabled: true, previews_enabled: false }),
      [`GET ${worker}/secrets`]: () => [],
      [`PUT ${worker}/secrets`]: change('secret', {}),
    });
    const version = () =>
      /"name":"VERSION","type":"plain_text","text":"(.+?)"/.exec(changes.get('code'))[1];
    const url = await mockSite(() => ({ ok: true, version: version() }));
    const { code, stdout, stderr } = await run(['--location', 'apac', '--url', url], {
      script,
      cwd,
      env,
    });

    expect(code, stdout + stderr).toBe(0);
    expect([...changes.keys()]).toEqual(['database', 'migration', 'code', 'addresses', 'secret']);
    expect(stdout).toContain(`live at ${url}, and /api/health there reports version ${version()}`);
    expect(JSON.parse(changes.get('addresses')).previews_enabled).toBe(false);
    expect(changes.get('database')).toContain('apac');
    expect(changes.get('code')).toContain(`"id":"${ID}"`);
    expect(changes.get('code')).toContain('"invocation_logs":false');
    const secret = JSON.parse(changes.get('secret'));
    expect(secret).toMatchObject({ name: 'TICKET_SECRETS', text: read(cwd, SECRETS_FILE).trim() });
    expect(secret.text).toMatch(/^[0-9a-f]{64}$/);
    expect(stdout + stderr).not.toContain(secret.text);
    expect(statSync(join(cwd, SECRETS_FILE)).mode & 0o077).toBe(0);
  });

  test('does not say that the site is live after a "no" to wrangler', async () => {
    const { cwd } = makeSite();
    // A terminal at which every question is answered "n".
    writeFileSync(
      join(cwd, 'decline.cjs'),
      `if (process.argv[2] === 'deploy') {
        const keys = new (require('node:stream').PassThrough)();
        Object.defineProperty(process, 'stdin', { value: Object.assign(keys, { isTTY: true, setRawMode() {} }) });
        process.stdout.isTTY = true;
        const write = process.stdout.write.bind(process.stdout);
        process.stdout.write = (text, ...rest) => {
          if (String(text).includes('like to continue?')) setImmediate(() => keys.write('n'));
          return write(text, ...rest);
        };
      }`,
    );
    const env = await mockCloudflare({
      'GET /d1/database': () => [DATABASE],
      [`POST /d1/database/${ID}/query`]: () => [{ success: true, results: [], meta: {} }],
      'GET /workers/services/solitaire-th': () => ({
        default_environment: { script: { tag: 'tag', last_deployed_from: 'api' } },
      }),
    });
    const url = await mockSite(() => ({ ok: true }));
    const options = { script, cwd, env: { ...env, NODE_OPTIONS: '--require ./decline.cjs' } };
    const { code, stdout, stderr } = await run(['--url', url], options);

    expect(stdout).toContain('Would you like to continue?');
    expect(stdout).not.toContain('is live');
    expect([code, stderr]).toEqual([1, expect.stringContaining('Nothing was uploaded')]);
  });

  test('does nothing on a mistyped flag', async () => {
    const env = await mockCloudflare({});
    expect(await run(['--dryrun'], { script, env })).toMatchObject({ code: 2, stdout: '' });
  });
});

describe('a later deployment', () => {
  let printed = '';
  beforeEach(() => {
    printed = '';
    for (const level of ['log', 'error']) {
      vi.spyOn(console, level).mockImplementation((line) => {
        printed += line;
      });
    }
  });

  /**
   * Deploys with these answers from wrangler, by the first two words of its command, and these
   * replies from the site, from the version uploaded and the secrets put.
   */
  async function attempt({
    answers = {},
    files = {},
    id = ID,
    targets = ['https://solitaire-th.example.workers.dev'],
    health = (version) => ({ ok: true, version }),
  } = {}) {
    const folder = makeFolder({ 'wrangler.toml': CONFIG, ...files });
    const all = {
      'd1 list': JSON.stringify([{ name: 'other', uuid: '0' }, DATABASE]),
      'secret list': 'A notice.\n[{ "name": "TICKET_SECRETS" }]',
      ...answers,
    };
    const result = { folder, ran: [], put: {} };
    let version = '';
    const wrangler = (args, { input, env } = {}) => {
      const command = args[0] === 'deploy' ? 'deploy' : args.slice(0, 2).join(' ');
      result.ran.push(command);
      if (all[command] instanceof Error) throw all[command];
      if (command === 'secret put') result.put[args[2]] = input;
      if (command === 'deploy') {
        version = args[2].replace('VERSION:', '');
        const record = { type: 'deploy', version_id: 'id', targets };
        writeFileSync(env.WRANGLER_OUTPUT_FILE_PATH, JSON.stringify(record));
      }
      return all[command];
    };
    const site = await mockSite(() => health(version, result.put));
    const askMock = (url, isAwaited) => {
      result.asked = url;
      return awaitHealth(site, isAwaited, { waitMs: 0 });
    };
    const database = { name: DATABASE.name, id };
    await deploy({ wrangler, secrets, awaitHealth: askMock }, { folder, database }).catch(
      (error) => {
        result.error = error.message;
      },
    );
    return result;
  }

  test('keeps the database and the secret', async () => {
    expect((await attempt()).ran).toEqual(['d1 list', 'd1 migrations', 'deploy', 'secret list']);
    expect(printed).toContain('live at https://solitaire-th.example.workers.dev');
  });

  test('from a new clone, finds the database by its name', async () => {
    const { folder, ran } = await attempt({ id: null });
    expect(ran).not.toContain('d1 create');
    expect(read(folder, 'wrangler.toml')).toContain(`"solitaire-th"\ndatabase_id = "${ID}"\n`);
  });

  test('gives a Worker that has lost its secret the kept ones, behind one that can sign', async () => {
    const files = { [SECRETS_FILE]: '# rotated in Dec\nnew\nold\n' };
    const { put } = await attempt({ files, answers: { 'secret list': '[]' } });
    expect(put).toEqual({ TICKET_SECRETS: expect.stringMatching(/^[0-9a-f]{64}\nnew\nold$/) });
  });

  test('warns when a site that has a database gets a first secret', async () => {
    await attempt({ answers: { 'secret list': '[]' } });
    expect(printed).toContain('waiting wins are refused');
  });

  test('adds a secret beside a list that cannot sign, and retires its comment', async () => {
    const failing = { error: { code: 'unavailable' }, failing: 'secret' };
    const { put, error, folder } = await attempt({
      files: { [SECRETS_FILE]: '# rotated in Dec\nshort\n' },
      health: (version, put) => ({
        version,
        ...(put.ADDED_TICKET_SECRET ? { ok: true } : failing),
      }),
    });
    expect(error).toBeUndefined();
    expect(read(folder, '.deploy/added-ticket-secret').trim()).toBe(put.ADDED_TICKET_SECRET);
    expect(put).toEqual({
      ADDED_TICKET_SECRET: expect.stringMatching(/^[0-9a-f]{64}$/),
      RETIRED_TICKET_SECRETS: expect.stringMatching(/Z #$/),
    });
  });

  test.each([
    [['play.example.com (custom domain)'], 'https://play.example.com'],
    [['*.example.com/*', 'example.com/* (zone name: example.com)'], 'https://example.com'],
    [[], undefined],
  ])('with the targets %j, asks %s', async (targets, url) => {
    expect((await attempt({ targets })).asked).toBe(url);
  });

  test.each([
    ['an earlier version', () => ({ ok: true })],
    ['version 1', () => ({ ok: true, version: '1' })],
    ['not as this site does', () => 'A page of somebody else’s'],
    [
      'database is failing',
      (version) => ({ error: { code: 'unavailable' }, failing: 'database', version }),
    ],
  ])('is not confirmed by health that says "%s"', async (finding, health) => {
    expect((await attempt({ health })).error).toContain(finding);
    expect(printed).not.toContain('is live');
  });

  test('waits for the new version to arrive', async () => {
    const versions = ['old', 'old', 'new'];
    const site = await mockSite(() => ({ ok: true, version: versions.shift() }));
    const isNew = ({ version }) => version === 'new';
    expect(await awaitHealth(site, isNew, { pollMs: 1 })).toEqual({ ok: true, version: 'new' });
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
  ])('stops %s', async (_, situation, lastStep) => {
    const { error, ran } = await attempt(situation);
    expect(error).toBeTruthy();
    expect(ran.at(-1)).toBe(lastStep);
  });
});
