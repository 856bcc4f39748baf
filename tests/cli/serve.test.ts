import { spawn } from 'node:child_process';
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Agent, get, request } from 'node:http';
import { join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { type LocalServer, startServer } from '../../cli/server.ts';
import { inCheckout } from '../../scripts/root.js';
import wonDeals from '../worker/won-deals.json';
import { makeFolder, run, start } from './fixtures.ts';

const PAGE = '<!doctype html><title>A stand-in for the app</title>';

describe('the server', () => {
  let server: LocalServer;

  beforeAll(async () => {
    const assetsDir = makeFolder({
      _headers: readFileSync(inCheckout('public/_headers')),
      'index.html': PAGE,
      'assets/main-abc.js': '',
      'sw.js': '',
      'manifest.webmanifest': '{}',
    });
    server = await startServer({ port: 0, dataDir: makeFolder(), assetsDir });
  });
  afterAll(() => server.stop());

  test.each(['/', '/index.html', '/help', '/play/freecell/ms-1', '/tables/spider1/?from=a.b'])(
    'gives the app at %s',
    async (path) => {
      const response = await fetch(server.url + path, { redirect: 'manual' });
      expect(response.headers.get('Content-Type')).toContain('text/html');
      expect(await response.text()).toBe(PAGE);
    },
  );

  test.each([
    ['/', 200, 'no-cache'],
    ['/sw.js', 200, 'no-cache'],
    ['/manifest.webmanifest', 200, 'no-cache'],
    ['/assets/main-abc.js', 200, 'public, max-age=31536000, immutable'],
    ['/assets/gone.js', 404, 'no-store'],
    ['/assets/gone', 404, 'no-store'],
    ['/icons/gone.png', 404, 'no-store'],
    ['/api/tables/klondike', 200, 'no-store'],
    ['/api/gone', 404, 'no-store'],
  ])('answers %s with %i, %s and every security header', async (path, status, caching) => {
    const response = await fetch(server.url + path);
    expect(response.status).toBe(status);
    expect(response.headers.get('Cache-Control')).toBe(caching);

    const rules = readFileSync(inCheckout('public/_headers'), 'utf8').split(/\r?\n\r?\n/)[0];
    const headers = [...rules.matchAll(/^ {2}(?!Cache)([\w-]+): (.*)$/gm)];
    expect(headers).toHaveLength(8);
    for (const [, name, value] of headers) expect(response.headers.get(name)).toBe(value);
  });

  test('gives JSON to a browser that navigates under /api/', async () => {
    const headers = { Accept: 'text/html', 'Sec-Fetch-Mode': 'navigate' };
    const [response] = await once(get(`${server.url}/api/gone`, { headers }), 'response');
    expect(await json(response)).toMatchObject({ error: { code: 'not-found' } });
  });

  test('refuses an oversized body before it has been sent', async () => {
    const headers = { 'Content-Length': 512 * 1024 + 1 };
    const upload = request(`${server.url}/api/wins`, { method: 'POST', headers });
    upload.write('{');
    const [response] = await once(upload, 'response');
    expect(await json(response)).toMatchObject({ error: { code: 'too-large' } });
    upload.destroy();
  });

  test('loses no refusal to a body that is still arriving', async () => {
    const body = Buffer.alloc(600_000);
    for (let nth = 0; nth < 50; nth++) {
      const response = await fetch(`${server.url}/api/wins`, { method: 'POST', body });
      expect(await response.json()).toMatchObject({ error: { code: 'too-large' } });
    }
  });

  test.each([
    ['/api/tickets', 2, 200],
    ['/api/tickets', 600_000, 413],
    ['/api/gone', 100_000, 404],
    ['/api/wins', 600_000, 413],
  ])('keeps the connection after %s leaves %i bytes unread', async (path, bytes, status) => {
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    const upload = request(server.url + path, { method: 'POST', agent });
    upload.setHeader('Content-Length', bytes).write('{');
    const [response] = await once(upload, 'response');
    expect(response.statusCode).toBe(status);
    await Promise.all([json(response), once(upload.end(Buffer.alloc(bytes - 1)), 'close')]);

    const next = get(`${server.url}/api/health`, { agent });
    expect((await once(next, 'response'))[0].statusCode).toBe(200);
    expect(next.reusedSocket).toBe(true);
    agent.destroy();
  });

  test('keeps its port from a second one, which says so', async () => {
    const { port } = new URL(server.url);
    expect(await run(['serve', '--port', port, '--data', makeFolder()])).toEqual({
      code: 1,
      stdout: '',
      stderr: `solitaire-th: Port ${port} is already in use. Choose another with --port.\n`,
    });
  });
});

describe('serve', () => {
  const serve = (args, cwd, env) => whenReady(start(['serve', ...args], { cwd, env }));

  async function whenReady(child) {
    const [line] = await once(child.stdout, 'data');
    return { child, url: String(line).match(/http:\/\/127\.0\.0\.1:\d+/)[0] };
  }

  /** Ends the command, which must take workerd with it. */
  async function stop({ child, url }, signal) {
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([0, null]);
    await expect(fetch(url)).rejects.toThrow();
  }

  function makeWin(secret) {
    const statement = `1.${Date.now() - 600_000}.${wonDeals.key}`;
    const ticket = `${statement}.${createHmac('sha256', secret).update(statement).digest('hex')}`;
    const times = wonDeals.wins[0].actions.split(' ').map((_, index) => index * 500);
    return { ...wonDeals.wins[0], ticket, times, offline: true };
  }

  test('keeps its wins and its secret in .data across a restart', async () => {
    const cwd = makeFolder();
    const post = (url, win) =>
      fetch(`${url}/api/wins`, { method: 'POST', body: JSON.stringify(win) });

    const first = await serve(['--port', '0'], cwd);
    const win = makeWin(readFileSync(join(cwd, '.data/ticket-secrets'), 'utf8').trim());
    const player = { name: 'น้ำ', country: 'TH' };
    expect((await post(first.url, { ...win, player })).status).toBe(200);
    await stop(first, 'SIGTERM');

    const second = await serve(['--port', new URL(first.url).port], cwd);
    expect(second.url).toBe(first.url);
    expect(await (await post(second.url, win)).json()).toMatchObject({
      player,
      rank: { world: 1 },
    });
    await stop(second, 'SIGHUP');
  });

  const isAnswering = (url) => fetch(url).then(Boolean, () => false);

  test('takes workerd with it when it is killed', async () => {
    const { child, url } = await serve(['--port', '0'], makeFolder());
    child.kill('SIGKILL');
    await expect.poll(() => isAnswering(url), { timeout: 20_000 }).toBe(false);
  });

  test('fails when workerd is killed', async () => {
    const cwd = makeFolder({
      'killer.cjs': `let workerd;
        require('node:diagnostics_channel').subscribe('child_process', ({ process: child }) => {
          child.once('spawn', () => child.spawnfile.includes('workerd') && (workerd = child));
        });
        process.on('SIGUSR2', () => workerd.kill('SIGKILL'));`,
    });
    const env = { ...process.env, NODE_OPTIONS: '--require ./killer.cjs' };
    const { child } = await serve(['--port', '0'], cwd, env);
    child.kill('SIGUSR2');
    const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect([code, stderr]).toEqual([1, expect.stringContaining('stopped unexpectedly')]);
  });

  test('stops on a signal to npm alone', async () => {
    const args = ['run', '-s', 'cli', '--', 'serve', '--port', '0', '--data', makeFolder()];
    const npm = spawn('npm', args, { cwd: inCheckout() });
    onTestFinished(() => void npm.kill());
    await stop(await whenReady(npm), 'SIGINT');
  });

  test('prints a line for each request with --log', async () => {
    const server = await serve(['--port', '0', '--log'], makeFolder());
    const logged = once(server.child.stdout, 'data');
    await fetch(`${server.url}/api/health`);
    expect(JSON.parse(await logged)).toMatchObject({ route: '/api/health', status: 200 });
    await stop(server, 'SIGINT');
  });

  test.each([
    ['a file', { data: '' }, 'not a folder'],
    ['a folder with an empty secret', { 'data/ticket-secrets': '\n' }, 'is empty'],
  ])('explains why it cannot keep data in %s', async (_, files, reason) => {
    const result = await run(['serve', '--port', '0', '--data', 'data'], {
      cwd: makeFolder(files),
    });
    expect(result).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(reason) });
  });
});
