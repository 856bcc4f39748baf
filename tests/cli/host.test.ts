import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { get } from 'node:https';
import { join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { findClientAddress } from '../../cli/client-address.ts';
import { makeFront } from '../../cli/front.ts';
import { makeCertificate } from './certificate.ts';
import { makeFolder } from './fixtures.ts';
import { makeWin, openSite, sendWin, serve } from './sites.ts';

async function listenOn(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

test('--host with --cert and --key serves HTTPS', async () => {
  const { cert, key } = makeCertificate();
  const flags = ['--host', '127.0.0.1', '--cert', 'cert', '--key', 'key'];
  const { url } = await serve('data', flags, { cwd: makeFolder({ cert, key }) });
  const asked = get(`${url}/api/health`, { ca: cert, servername: 'localhost' });
  expect(await json((await once(asked, 'response'))[0])).toEqual({ ok: true });
});

test('on every address, it takes wins, refuses early, and closes its port', async () => {
  const site = await openSite(makeFolder(), { host: '0.0.0.0' });
  expect(await sendWin(site)).toBe(200);

  const headers = { 'Content-Length': 600_000 };
  const upload = request(`${site.url}/api/wins`, { method: 'POST', headers });
  upload.write('{');
  const [response] = await once(upload, 'response');
  expect(await json(response)).toMatchObject({ error: { code: 'too-large' } });
  upload.destroy();

  await site.stop();
  await expect(fetch(site.url)).rejects.toThrow();
});

describe('a client’s headers', () => {
  /** As wrangler.toml has it. */
  const REPORTS_A_MINUTE = 30;

  /** Whether a run of reports, each with its own address in these headers, meets the limit. */
  async function isLimited({ url }, headersFor) {
    // Twice the limit, since its minute may end meanwhile.
    for (let nth = 0; nth <= 2 * REPORTS_A_MINUTE; nth++) {
      const headers = headersFor(`192.0.2.${nth}`);
      const response = await fetch(`${url}/api/reports`, { method: 'POST', body: '{}', headers });
      await response.text();
      if (response.status === 429) return true;
    }
    return false;
  }

  test('choose neither its address nor the Worker that answers, even on loopback', async () => {
    const warn = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const site = await openSite();
    const claim = (address) => ({ 'CF-Connecting-IP': address, 'X-Forwarded-For': address });
    expect(await isLimited(site, claim)).toBe(true);
    expect(warn.mock.calls).toEqual([[expect.stringContaining('without --trust-proxy')]]);

    const headers = { 'MF-Route-Override': 'relay' };
    expect(await (await fetch(`${site.url}/api/health`, { headers })).json()).toEqual({ ok: true });
  });

  test('give way, with --trust-proxy, to the address that the proxy adds', async () => {
    const site = await serve(makeFolder(), ['--trust-proxy']);
    const oneClient = (address) => ({
      'CF-Connecting-IP': address,
      'X-Forwarded-For': `${address}, 198.51.100.1`,
    });
    expect(await isLimited(site, oneClient)).toBe(true);
    const manyClients = (address) => ({ 'X-Forwarded-For': `198.51.100.1, ${address}` });
    expect(await isLimited(site, manyClients)).toBe(false);
  });
});

test.each([
  ['127.0.0.1', '192.0.2.1', '192.0.2.1'],
  ['::1', 'nonsense, 192.0.2.1,2001:db8::1', '2001:db8::1'],
  ['::ffff:172.17.0.1', '::FFFF:192.0.2.1', '192.0.2.1'],
  ['10.1.2.3', '192.0.2.1:5000', '192.0.2.1'],
  ['fd00::2', '[2001:db8::1]:5000', '2001:db8::1'],
])('a proxy at %s that forwards for %j gives %s', (peer, forwardedFor, address) => {
  expect(findClientAddress(peer, forwardedFor, true)).toEqual({ address });
});

test.each([
  ['127.0.0.1', undefined],
  ['127.0.0.1', '192.0.2.1,'],
  ['127.0.0.1', '192.0.2.1, unknown'],
  ['127.0.0.1', '192.0.2.256'],
  ['198.51.100.1', '192.0.2.1'],
  ['2001:db8::2', '192.0.2.1'],
  [undefined, '192.0.2.1'],
])('a peer at %s that forwards for %j is not believed', (peer, forwardedFor) => {
  expect(findClientAddress(peer, forwardedFor, true)).toEqual({
    address: peer ?? 'unknown',
    doubt: expect.any(String),
  });
});

test.each([
  [[], false],
  [['--host', 'localhost'], false],
  [['--hold'], true],
  [['--host', '0.0.0.0'], true],
  [['--trust-proxy'], true],
  [['--host', '0.0.0.0', '--trust-proxy', '--no-hold'], false],
])('with %j, a doubted win is held: %s', async (flags, isHeld) => {
  const site = await serve(makeFolder(), flags);
  // Its moves are evenly spaced, as only a script's are.
  const body = JSON.stringify({ ...(await makeWin(site)), player: { name: 'Ann', country: 'TH' } });
  expect((await fetch(`${site.url}/api/wins`, { method: 'POST', body })).status).toBe(200);
  const { entries } = await (await fetch(`${site.url}/api/tables/klondike`)).json();
  expect(entries).toMatchObject(isHeld ? [] : [{ name: 'Ann', doubted: true }]);
});

test('the front gives the address that connected, and a body stays a body', async () => {
  const seen = [];
  const behind = createServer(async (incoming, outgoing) => {
    seen.push({ ...incoming.headers, body: await text(incoming) });
    outgoing.end();
  });
  const url = await listenOn(makeFront(await listenOn(behind)));
  const body = 'POST /api/wins HTTP/1.1\r\nHost: a\r\nCF-Connecting-IP: 192.0.2.3\r\n\r\n';
  const headers = {
    'CF-Connecting-IP': ['192.0.2.1', '192.0.2.2'],
    'MF-CF-Blob': '{"clientIp":"192.0.2.4:1"}',
    'MF-Original-URL': 'https://other.test/',
    'CF-IPCountry': 'TH',
    Connection: 'close, CF-Connecting-IP',
    'Transfer-Encoding': 'chunked',
  };
  await text((await once(request(url, { headers }).end(body), 'response'))[0]);
  expect(seen).toEqual([expect.objectContaining({ 'cf-connecting-ip': '127.0.0.1', body })]);
  expect(Object.keys(seen[0]).filter((name) => /^[cm]f-/.test(name))).toEqual([
    'cf-connecting-ip',
    'mf-original-url',
  ]);
  expect(seen[0]['mf-original-url']).toBe(`${url}/`);
});

test('the front says "later" when workerd fails it', async () => {
  const behind = createServer((incoming) => incoming.socket.destroy());
  const response = await fetch(await listenOn(makeFront(await listenOn(behind))));
  expect([response.status, (await response.json()).error.code]).toEqual([503, 'unavailable']);
});

test.each([
  ['missing', 'key', 'no such file'],
  ['key', 'cert', 'does not hold a certificate'],
  ['cert', 'cert', 'does not hold a private key'],
  ['cert', 'other', 'is not the key of the certificate'],
])('the certificate "%s" with the key "%s" is refused', async (cert, key, reason) => {
  const folder = makeFolder({ ...makeCertificate(), other: makeCertificate().key });
  const settings = { cert: join(folder, cert), key: join(folder, key) };
  await expect(openSite(makeFolder(), settings)).rejects.toThrow(reason);
});
