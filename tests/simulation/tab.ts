// One tab of the app, as a Web Worker: the real queue and stores, on the device's clock and network.
import { connect } from '../../src/sync/connect.ts';
import { WinQueue } from '../../src/sync/queue.ts';
import { steppedDatabase } from './stepped-database.ts';
import { news, release, step } from './steps.ts';

let now = 0;
Date.now = () => now;
performance.now = () => now;
// Real time means nothing here, and on a busy machine it would time the database out.
self.setTimeout = () => 0;

// Devices share an origin, so each has a database of its own name.
const open = indexedDB.open.bind(indexedDB);
indexedDB.open = (database, version) => open(`${database}/${self.name}`, version);

self.fetch = (path, { method, body, signal }) =>
  step({ request: { path, method, body, timesOut: signal !== undefined } }, async ({ reply }) => {
    if (!reply) throw new TypeError('Failed to fetch');
    // A real body is read in a later task, which would be a step that the device cannot see.
    return Object.assign(new Response(null, reply), { json: async () => JSON.parse(reply.text) });
  });

const connection = connect(steppedDatabase());
const { winStore, playerStore } = connection;
const queue = new WinQueue(connection);

/** The calls that `src/play` makes, in its order. */
const JOBS = {
  async win({ win, live }) {
    const wonAtMs = now;
    const fresh = { naming: 0, state: 'waiting', reply: null, problem: null, tries: 0 };
    await winStore.save({ ...win, ...fresh });
    await queue.send(win.seed, { first: { live, wonAtMs } });
  },
  async name({ player, seed }) {
    await queue.name({ player, winId: seed });
    await playerStore.save(player).catch(() => {});
  },
  sync: () => queue.sync(),
  list: () => winStore.list(),
};

// Reporting from a later task lets the code run on to its next step first.
const later = new MessageChannel();
later.port2.onmessage = () => {
  postMessage(news);
  for (const list of Object.values(news)) list.length = 0;
};

self.onmessage = async ({ data: order }) => {
  now = order.now;
  if (order.job) {
    JOBS[order.job](order).then(
      (result) => news.finished.push({ id: order.id, result }),
      (error) => news.finished.push({ id: order.id, error: error.stack ?? String(error) }),
    );
  } else await release(order);
  later.port1.postMessage(null);
};
