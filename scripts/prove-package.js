// npm run check -- package: installs the committed HEAD outside the checkout, from `npm pack`'s tarball
// and from a git+file:// URL, and checks that each serves the whole product.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inCheckout } from './root.js';

const NAME = 'solitaire-th';
const START_MS = 120_000;
const BELONGS = /^(package\.json|README\.md|LICEN[CS]E.*|dist\/(app|cli|worker)\/.+(?<!\.map))$/;

const scratch = mkdtempSync(join(tmpdir(), `${NAME}-package-`));
// As in a user's shell: `npm run` adds the checkout's own paths and settings.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_registry)|INIT_CWD)/.test(name)),
);

/**
 * @param {string} cwd
 * @param {string} program
 * @param {string[]} args
 */
function run(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, env, encoding: 'utf8' });
}

/** @param {string} clone */
function pack(clone) {
  const [{ filename, files, size }] = JSON.parse(
    run(clone, 'npm', 'pack', '--json', '--pack-destination', scratch),
  );
  /** @type {string[]} */
  const paths = files.map((/** @type {{ path: string }} */ file) => file.path);
  const strays = paths.filter((path) => !BELONGS.test(path));
  assert.deepEqual(strays, [], 'The package holds files that it does not need.');
  for (const part of ['app', 'cli', 'worker']) {
    assert.ok(paths.includes(`dist/${part}/licences.txt`), `The ${part} has no licence notices.`);
  }
  console.log(`The tarball has ${paths.length} files in ${Math.round(size / 1_000)} kB.`);
  return join(scratch, filename);
}

/**
 * @param {string} url
 * @param {string} app The folder of the installed app.
 */
async function checkSite(url, app) {
  const get = async (/** @type {string} */ path) => {
    const response = await fetch(url + path);
    assert.equal(response.status, 200, path);
    return response;
  };
  const page = await get('/play/klondike');
  assert.ok(page.headers.has('Content-Security-Policy'));
  assert.match(await page.text(), /<title>Play Klondike.*<div id="app">/s);
  for (const path of ['/th/golf', '/previews/golf.jpg', '/operator', '/site/operator.js'])
    await (await get(path)).arrayBuffer();
  const assets = readdirSync(join(app, 'assets')).map((name) => `assets/${name}`);
  for (const file of ['sw.js', 'manifest.webmanifest', 'licences.txt', ...assets]) {
    const served = Buffer.from(await (await get(`/${file}`)).arrayBuffer());
    assert.ok(served.equals(readFileSync(join(app, file))), file);
  }

  assert.deepEqual(await (await get('/api/health')).json(), { ok: true });
  assert.match(await (await get('/api/tables/klondike')).text(), /"total":0/);
  // To say that this is no win, the Worker must have honoured its ticket and dealt the cards.
  const issued = await fetch(`${url}/api/tickets`, { method: 'POST' });
  const win = { game: 'klondike', deal: 0, actions: 's', times: [1] };
  const body = JSON.stringify({ ...JSON.parse(await issued.text()), ...win });
  assert.match(await (await fetch(`${url}/api/wins`, { method: 'POST', body })).text(), /not-won/);
}

/**
 * @param {string} label
 * @param {string} source
 * @param {{ global: boolean }} how
 */
async function prove(label, source, { global }) {
  const prefix = mkdtempSync(join(scratch, 'install-'));
  // Without --install-links, npm links a global install from Git to a clone that it then deletes.
  const flags = global ? ['--global', '--install-links'] : [];
  run(prefix, 'npm', 'install', '--prefix', prefix, ...flags, source);
  const modules = join(prefix, global ? 'lib/node_modules' : 'node_modules');
  const bin = global ? join(prefix, 'bin', NAME) : join(modules, '.bin', NAME);
  assert.ok(!existsSync(join(modules, NAME, 'src')), 'The sources were installed.');

  const cwd = join(prefix, 'elsewhere');
  mkdirSync(cwd);
  const server = spawn(bin, ['serve', '--port', '0'], { cwd, env, stdio: ['ignore', 'pipe', 2] });
  const exited = once(server, 'exit');
  try {
    assert.ok(server.stdout);
    const ready = once(server.stdout, 'data', { signal: AbortSignal.timeout(START_MS) });
    const [url] = /http:\S+/.exec(String(await Promise.race([ready, exited]))) ?? [];
    assert.ok(url, 'The server did not start.');
    await checkSite(url, join(modules, NAME, 'dist/app'));
    assert.match(run(cwd, bin, 'ban', 'Somebody', '--data', '.data'), /^Banned/);
    assert.match(run(cwd, bin, 'deal', 'freecell', 'ms-1'), /JD/);
  } finally {
    server.kill();
    await exited;
  }
  console.log(`ok: ${label}`);
}

try {
  const clone = join(scratch, 'clone');
  run(scratch, 'git', 'clone', '--quiet', inCheckout(), clone);
  const gitUrl = `git+${pathToFileURL(clone).href}`;
  await prove('the tarball, installed globally', pack(clone), { global: true });
  await prove('the Git URL, installed globally', gitUrl, { global: true });
  await prove('the Git URL, installed in a project', gitUrl, { global: false });
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
