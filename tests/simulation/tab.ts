// One tab of the app, as a Web Worker: the real namer, queue and stores, on a simulated clock and network.
import { Namer } from '../../src/play/wins/namer.ts';
import { Profile } from '../../src/play/wins/profile.ts';
import { idOf } from '../../src/storage/wins.ts';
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
    // A real body is read in a later task, which would be a step that the household cannot see.
    return Object.assign(new Response(null, reply), { json: async () => JSON.parse(reply.text) });
  });

// A hash, too, is given in a later task.
const digest = crypto.subtle.digest.bind(crypto.subtle);
crypto.subtle.digest = (...values) => step({}, () => digest(...values));

let nextKey = '';
crypto.getRandomValues = () => Uint8Array.from(nextKey.match(/../g), (hex) => Number(`0x${hex}`));

const connection = connect(steppedDatabase());
const { winStore, playerStore } = connection;
const queue = new WinQueue(connection);

const name = queue.name.bind(queue);
queue.name = (change) => {
  news.signed.push(change.player);
  return name(change);
};

function openApp() {
  const profile = new Profile(playerStore);
  const refresh = () => profile.load();
  // The household decides when the queue is tried.
  const sync = { refresh, announceChange: refresh, syncNow() {}, hasWaiting: () => false };
  return { profile, namer: new Namer({ queue, profile, sync }) };
}
let { profile, namer } = openApp();

/** What needs a key rejects if storage fails, and the screen then says so. */
function unlessFull(error) {
  if (error.name !== 'QuotaExceededError') throw error;
  return 'disk full';
}

/** The calls that the screens and `src/play` make, in their order. */
const JOBS = {
  async win({ win, live }) {
    const wonAtMs = now;
    const fresh = { naming: 0, state: 'waiting', reply: null, problem: null, tries: 0 };
    await winStore.save({ ...win, ...fresh });
    await queue.send(idOf(win), { first: { live, wonAtMs } });
  },
  name: ({ player, winId, former }) =>
    namer.name(player, { winId, isSomeoneElse: !former }).catch(unlessFull),
  ownRows({ freshKey }) {
    nextKey = freshKey;
    return namer.ownRows().catch(unlessFull);
  },
  recover: ({ key }) => namer.recover(key).catch(unlessFull),
  takeOff: () => namer.takeOff().catch(unlessFull),
  catchUp: () => namer.catchUp(),
  load: () => profile.load(),
  async sync() {
    const outcome = await queue.sync({ audits: true });
    await profile.load();
    return outcome;
  },
  nameTheRest: ({ player }) => queue.name({ player }),
  /** What the list of wins shows on a later visit. */
  async reopen() {
    ({ profile, namer } = openApp());
    await profile.load();
    await namer.catchUp();
    // Learning of an erasure puts wins back in the queue, and the app would try again.
    await JOBS.sync();
    const { waiting } = await JOBS.sync();
    const { wins } = await winStore.list();
    return {
      waiting,
      player: profile.player.peek(),
      wins: wins.map(({ deal, state, problem, player }) => ({ deal, state, problem, player })),
    };
  },
};

// Reporting from a later task lets the code run on to its next step first.
const later = new MessageChannel();
later.port2.onmessage = () => {
  postMessage({ ...news, player: profile.player.peek() });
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
