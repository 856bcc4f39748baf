import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { get } from 'node:https';
import { join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { makeFront } from '../../cli/front.ts';
import { makeCertificate } from './certificate.ts';
import { makeFolder } from './fixtures.ts';
import { openSite, sendWin, serve } from './sites.ts';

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

  // Without the front, this header would choose the Worker that answers.
  const health = await fetch(`${site.url}/api/health`, {
    headers: { 'MF-Route-Override': 'relay' },
  });
  expect(await health.json()).toEqual({ ok: true });
  await site.stop();
  await expect(fetch(site.url)).rejects.toThrow();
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
    Connection: 'close, CF-Connecting-IP',
    'Transfer-Encoding': 'chunked',
  };
  await text((await once(request(url, { headers }).end(body), 'response'))[0]);
  expect(seen).toEqual([expect.objectContaining({ 'cf-connecting-ip': '127.0.0.1', body })]);
  expect(seen[0]).not.toHaveProperty('mf-cf-blob');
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
