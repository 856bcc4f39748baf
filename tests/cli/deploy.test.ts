import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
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
const CONFIG = readFileSync(inCheckout('wrangler.toml'), 'utf8').replace(
  /^(database_id|workers_dev|routes)\b.*\n/gm,
  '',
);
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

  const WORKER = '/workers/scripts/solitaire-th';
  const SERVICE = '/workers/services/solitaire-th';
  const DEPLOYED = { database: true, worker: true, secrets: ['TICKET_SECRETS'] };
  /** Answers for every HTTPS address as a healthy site would, so that no real one is asked. */
  const STAND_IN = `const { fetch } = globalThis;
    globalThis.fetch = (url, init) =>
      fetch(String(url).replace(/^https:\\/\\/[^/]+/, process.env.STAND_IN_URL), init);`;

  /** Runs the script on an account in this state. `changes` has each write's body, in order. */
  async function deployTo(state, { cwd = makeSite().cwd, args = [], env = {} } = {}) {
    const { subdomain = 'example', domains = [], secrets = [], isWorkersDevOn = false } = state;
    const changes = new Map();
    const change = (name, result) => (body) => changes.set(name, body) && result;
    const cloudflare = await mockCloudflare({
      'GET /accounts': () => state.accounts,
      'GET /memberships': () => state.accounts.map((account) => ({ account })),
      'GET /user': () => ({ email: 'ann@example.com' }),
      'GET /user/tokens/verify': () => ({ status: 'active' }),
      'GET /d1/database': () => (state.database || changes.has('database') ? [DATABASE] : []),
      'POST /d1/database': change('database', DATABASE),
      [`POST /d1/database/${ID}/query`](body) {
        if (body.includes('CREATE TABLE wins')) changes.set('migration', body);
        return [{ success: true, results: [], meta: {} }];
      },
      [`GET ${SERVICE}`](_, { headers }) {
        if (headers.authorization !== `Bearer ${cloudflare.CLOUDFLARE_API_TOKEN}`) {
          throw { code: 10_000, message: 'Authentication error' };
        }
        if (!state.worker) throw { code: 10_090, message: 'No such Worker' };
        return { default_environment: { script: { tag: 'tag', last_deployed_from: 'wrangler' } } };
      },
      [`GET ${SERVICE}/environments/production/routes`]: () => [],
      'GET /workers/domains': (_, { url }) =>
        domains.filter(({ service }) => url.endsWith(`?service=${service}`)),
      [`PUT ${WORKER}/domains/records`]: change('domains', []),
      [`POST ${WORKER}/assets-upload-session`]: () => ({ jwt: 'uploaded', buckets: [] }),
      [`PUT ${WORKER}`]: change('code', { id: 'solitaire-th' }),
      [`GET ${WORKER}/deployments`]: () => ({ deployments: [] }),
      [`POST ${WORKER}/versions`]: change('code', {
        id: ID,
        resources: { script: {} },
        metadata: {},
      }),
      [`POST ${WORKER}/deployments`]: () => ({ id: ID }),
      [`PATCH ${WORKER}/script-settings`]: () => ({}),
      'GET /zones': () => [{ id: 'zone' }],
      'GET /zones/zone/workers/routes': () => [],
      [`GET ${WORKER}/settings`]: () => ({ bindings: [] }),
      'GET /workers/subdomain'() {
        if (!subdomain) throw { code: 10_007, message: 'No subdomain' };
        return { subdomain };
      },
      [`GET ${WORKER}/subdomain`]: () => ({ enabled: isWorkersDevOn, previews_enabled: true }),
      [`POST ${WORKER}/subdomain`]: (body) => changes.set('addresses', body) && JSON.parse(body),
      [`GET ${WORKER}/secrets`]: () => secrets.map((name) => ({ name })),
      [`PUT ${WORKER}/secrets`]: change('secret', {}),
    });
    const version = () =>
      /"name":"VERSION","type":"plain_text","text":"(.+?)"/.exec(changes.get('code'))[1];
    writeFileSync(join(cwd, 'stand-in.cjs'), STAND_IN);
    const standIn = {
      STAND_IN_URL: await mockSite(() => ({ ok: true, version: version() })),
      NODE_OPTIONS: '--require ./stand-in.cjs',
    };
    const options = { script, cwd, env: { ...cloudflare, ...standIn, ...env } };
    const { code, stdout, stderr } = await run(args, options);
    const printed = stdout + stderr;
    const logs = readdirSync(cloudflare.HOME, { recursive: true })
      .filter((path) => path.endsWith('.log'))
      .map((path) => read(cloudflare.HOME, path));
    expect([printed, ...logs].join()).not.toContain(options.env.CLOUDFLARE_API_TOKEN);
    return { code, printed, changes, cwd, version };
  }

  test('takes an empty account to a site: database, migrations, code, secret', async () => {
    const { code, printed, changes, cwd, version } = await deployTo(
      { accounts: [{ id: 'account', name: 'Ann' }] },
      { args: ['--location', 'apac'], env: { CLOUDFLARE_ACCOUNT_ID: undefined } },
    );

    expect(code, printed).toBe(0);
    expect([...changes.keys()]).toEqual(['database', 'migration', 'code', 'addresses', 'secret']);
    expect(printed).toContain(
      `live at https://solitaire-th.example.workers.dev, and /api/health there reports version ${version()}`,
    );
    expect(JSON.parse(changes.get('addresses'))).toEqual({
      enabled: true,
      previews_enabled: false,
    });
    expect(changes.get('database')).toContain('apac');
    expect(changes.get('code')).toContain(`"id":"${ID}"`);
    expect(changes.get('code')).toContain('"invocation_logs":false');
    const secret = JSON.parse(changes.get('secret'));
    expect(secret).toMatchObject({ name: 'TICKET_SECRETS', text: read(cwd, SECRETS_FILE).trim() });
    expect(secret.text).toMatch(/^[0-9a-f]{64}$/);
    expect(printed).not.toContain(secret.text);
    expect(statSync(join(cwd, SECRETS_FILE)).mode & 0o077).toBe(0);
  });

  test('keeps workers.dev off beside a domain from the dashboard, and checks that domain', async () => {
    const domains = [
      { hostname: 'other.example.com', service: 'other' },
      { hostname: 'off.example.com', service: 'solitaire-th', enabled: false },
      { hostname: 'play.example.com', service: 'solitaire-th' },
    ];
    const { cwd } = makeSite();
    for (const time of ['first', 'second']) {
      const { code, printed, changes } = await deployTo({ ...DEPLOYED, domains }, { cwd });
      expect(code, printed).toBe(0);
      expect([...changes.keys()], time).toEqual(['migration', 'code', 'addresses']);
      expect(JSON.parse(changes.get('addresses')).enabled).toBe(false);
      expect(printed).toContain('Asking https://play.example.com/api/health');
      expect(printed).toContain('live at https://play.example.com,');
      expect(printed).not.toContain('example.workers.dev');
    }
  });

  test('takes an account with no subdomain to the domain in wrangler.toml', async () => {
    const { cwd, config } = makeSite();
    const routes = 'routes = [{ pattern = "play.example.com", custom_domain = true }]';
    writeFileSync(join(cwd, 'wrangler.toml'), `${routes}\n${config}`);
    const { code, printed, changes } = await deployTo({ subdomain: null }, { cwd });

    expect(code, printed).toBe(0);
    expect(JSON.parse(changes.get('addresses')).enabled).toBe(false);
    expect(changes.get('domains')).toContain('play.example.com');
    expect(printed).toContain('If the upload fails with code 10063');
    expect(printed).toContain('live at https://play.example.com,');
  });

  test.each([
    {
      what: 'no workers.dev subdomain',
      state: { subdomain: null },
      advice: /no workers.dev subdomain.*dash.cloudflare.com\/account\/workers\/onboarding/,
    },
    {
      what: 'a secret that the upload would stop reading',
      state: { ...DEPLOYED, secrets: ['TICKET_SECRETS', 'ADDED_TICKET_SECRET', 'UNRELATED'] },
      advice: /secret put TICKET_SECRETS < .*\n.*secret delete ADDED_TICKET_SECRET\n.*run deploy/,
    },
    {
      what: 'two accounts to choose from',
      state: { accounts: ['one', 'two'].map((id) => ({ id, name: 'Ann' })) },
      env: { CLOUDFLARE_ACCOUNT_ID: undefined },
      advice: /Set CLOUDFLARE_ACCOUNT_ID.*one.*two/s,
    },
    {
      what: 'a token that is refused',
      state: DEPLOYED,
      env: { CLOUDFLARE_API_TOKEN: 'revoked' },
      advice: /Authentication error. Nothing was changed/,
    },
  ])('with $what, changes nothing and says what to do', async ({ state, env, advice }) => {
    const { cwd, config } = makeSite();
    const { code, printed, changes } = await deployTo(state, { cwd, env });
    expect([code, printed]).toEqual([1, expect.stringMatching(advice)]);
    expect([...changes.keys()]).toEqual([]);
    expect(read(cwd, 'wrangler.toml')).toBe(config);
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
      [`GET ${WORKER}/secrets`]: () => [],
      'GET /workers/domains': () => [{ hostname: 'play.example.com' }],
      [`GET ${WORKER}/subdomain`]: () => ({ enabled: false }),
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
   * Deploys with these answers from wrangler, by the first two words of its command, these from
   * the API, by the end of the path, and these replies from the site, from the version uploaded
   * and the secrets put.
   */
  async function attempt({
    answers = {},
    api = {},
    workersDev = undefined,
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
    const worker = { name: 'solitaire-th', hasRoutes: false, workersDev };
    const found = {
      'solitaire-th': {},
      subdomain: { subdomain: 'example', enabled: false },
      ...api,
    };
    const account = {
      id: 'account',
      read: async (path) => found[/([\w-]+)(\?.*)?$/.exec(path)[1]],
    };
    const tools = { wrangler, account, secrets, awaitHealth: askMock };
    await deploy(tools, { folder, worker, database }).catch((error) => {
      result.error = error.message;
    });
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

  test('gives a Worker that has lost its secret the sound ones that are kept', async () => {
    const [newer, older] = ['n'.repeat(32), 'o'.repeat(32)];
    const files = { [SECRETS_FILE]: `# rotated in Dec\n${newer}\nshort\n${older}\n` };
    const { put } = await attempt({ files, answers: { 'secret list': '[]' } });
    expect(put).toEqual({ TICKET_SECRETS: `${newer}\n${older}` });
  });

  test('warns when a site that has a database gets a first secret', async () => {
    await attempt({ answers: { 'secret list': '[]' } });
    expect(printed).toContain('waiting wins are refused');
  });

  test('replaces a list that has no sound secret, and says so', async () => {
    const failing = { error: { code: 'unavailable' }, failing: 'secret' };
    const { put, error, folder } = await attempt({
      files: { [SECRETS_FILE]: '# rotated in Dec\nshort\n' },
      health: (version, put) => ({ version, ...(put.TICKET_SECRETS ? { ok: true } : failing) }),
    });
    expect(error).toBeUndefined();
    expect(put).toEqual({ TICKET_SECRETS: expect.stringMatching(/^[0-9a-f]{64}$/) });
    expect(read(folder, SECRETS_FILE)).toBe(`${put.TICKET_SECRETS}\n# rotated in Dec\nshort\n`);
    expect(printed).toContain('no secret that is long enough');
  });

  test('keeps a list that an earlier version says is failing', async () => {
    const health = () => ({ error: { code: 'unavailable' }, failing: 'secret', version: '1' });
    const { put, error } = await attempt({ health });
    expect([put, error]).toEqual([{}, expect.stringContaining('not confirmed')]);
  });

  test('leaves workers.dev on beside a domain, since players may use it', async () => {
    const api = {
      domains: [{ hostname: 'play.example.com' }],
      subdomain: { subdomain: 'example', enabled: true },
    };
    const { folder, asked } = await attempt({ api });
    expect([asked, read(folder, 'wrangler.toml')]).toEqual(['https://play.example.com', CONFIG]);
    expect(printed).toContain('workers.dev address is still on');
    expect(printed).not.toContain('example.workers.dev');
  });

  test('keeps workers.dev off beside a route, unless wrangler.toml has chosen', async () => {
    const api = { routes: [{ pattern: 'example.com/*' }] };
    const { folder, asked } = await attempt({ api, targets: [] });
    expect(asked).toBe('https://example.com');
    expect(read(folder, 'wrangler.toml')).toContain('"solitaire-th"\nworkers_dev = false\nmain');

    const chosen = await attempt({ api, workersDev: true });
    expect(read(chosen.folder, 'wrangler.toml')).toBe(CONFIG);
  });

  test.each([
    [['play.example.com (custom domain)'], 'https://play.example.com'],
    [['*.example.com/*', 'example.com/* (zone name: example.com)'], 'https://example.com'],
    [['https://a.b.workers.dev', 'example.com (custom domain)'], 'https://example.com'],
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
