// A network between the browser and the server, which a test can cut, stall or redirect. Unlike
// an emulated one it treats pages, service workers and every engine alike.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { test as base } from './fixtures.ts';

export const NEVER = new Promise(() => {});

/** One of the server's own errors, for `meddle` to give. */
export const refusal = (status, code) => [
  status,
  { 'Content-Type': 'application/json' },
  JSON.stringify({ error: { code, message: code } }),
];

export async function startNetwork(server) {
  const network = {
    /** The server that has the app's files. The API is always `server`'s. */
    app: server,
    /** Awaited for each request. It gives `cut`, a `[status, headers, body]` of its own, or nothing. */
    meddle: () => {},
    /** The body of each win that reached the server. */
    wins: [],
  };
  const proxy = createServer(async (incoming, outgoing) => {
    const { url: path, method, headers } = incoming;
    const cut = () => outgoing.destroy();
    const body = await buffer(incoming).catch(() => null);
    const fate = body ? await network.meddle(path) : 'cut';
    if (fate === 'cut') return cut();
    if (fate) return outgoing.writeHead(fate[0], fate[1]).end(fate[2]);
    if (path === '/api/wins') network.wins.push(JSON.parse(body));
    const { url } = path.startsWith('/api/') ? server : network.app;
    const onward = request(url + path, { method, headers, agent: false }, (reply) => {
      reply.on('error', cut).pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    });
    onward.on('error', cut).end(body);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(network, {
    url: `http://127.0.0.1:${proxy.address().port}`,
    cut(prefix = '/') {
      network.meddle = (path) => (path.startsWith(prefix) ? 'cut' : undefined);
    },
    mend() {
      network.meddle = () => {};
    },
    stop: () => proxy.close().closeAllConnections(),
  });
}

/** Tests whose pages reach the server through `network`. */
export const test = base.extend({
  network: async ({ server }, use) => {
    const network = await startNetwork(server);
    await use(network);
    network.stop();
  },
  baseURL: ({ network }, use) => use(network.url),
});
