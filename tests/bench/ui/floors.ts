// The least that a page can do, served beside the app, so that its times can be given as ratios.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';

const SCRIPT_BYTES = 30_000;
const HEAD =
  '<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">';

const SERVICE_WORKER = `
oninstall = (event) => event.waitUntil(caches.open('floor').then((cache) => cache.add('/bare')));
onfetch = (event) => event.respondWith(caches.match('/bare'));`;

/** It draws a box. The rest is a comment that cannot be compressed. */
function script() {
  const hashes = Array.from({ length: SCRIPT_BYTES / 32 }, (_, at) =>
    createHash('sha256').update(`${at}`).digest('base64url'),
  );
  return `const box = document.createElement('div');
box.dataset.card = '';
box.style.cssText = 'width:50px;height:70px;background:green';
document.body.append(box);
// ${hashes.join('')}`;
}

/**
 * `/bare` is a page with a link, and `/script` one that loads 30 kB and draws a box. After
 * `/install`, a service worker has the first.
 */
export async function serveFloors() {
  const files = {
    '/bare': ['text/html', `${HEAD}<main><nav><a href="/script">Play</a></nav></main>`],
    '/script': ['text/html', `${HEAD}<script type="module" src="/box.js"></script><body>`],
    '/install': ['text/html', `${HEAD}<script>navigator.serviceWorker.register('/sw.js')</script>`],
    '/sw.js': ['text/javascript', SERVICE_WORKER],
    '/box.js': ['text/javascript', script()],
  };
  const server = createServer(({ url }, reply) => {
    const [type, text] = files[url] ?? ['text/plain', ''];
    reply.writeHead(200, { 'Content-Type': type, 'Content-Encoding': 'gzip' }).end(gzipSync(text));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    stop: () => server.close().closeAllConnections(),
  };
}
