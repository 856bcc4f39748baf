// One tab of the app, as a Web Worker: the real profile, queue and stores, on a simulated clock and network.
import { Profile } from '../../src/play/wins/profile.ts';
import { describeWin } from '../../src/play/wins/win.ts';
import { isRun, UNSENT } from '../../src/storage/deal.ts';
import { connect } from '../../src/sync/connect.ts';
import { Players } from '../../src/sync/players.ts';
import { WinQueue } from '../../src/sync/queue.ts';
import { steppedDatabase, watched } from './stepped-database.ts';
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

// A real channel would reach other devices, and at a time of its own. The household passes the word.
self.BroadcastChannel = class {
  postMessage({ players }) {
    if (players) news.told.push(true);
  }
};

let nextKey = '';
crypto.getRandomValues = () => Uint8Array.from(nextKey.match(/../g), (hex) => Number(`0x${hex}`));

const connection = connect(steppedDatabase());
const queue = new WinQueue(connection);
const { wins } = queue;

let wish = null;
/** The queue's own stores, but the edits that come this way are known to be the player's wish. */
const wishedWins = Object.create(wins);
wishedWins.roster = {
  read: () => wins.roster.read(),
  change: (edit) => wins.roster.change(watched(wish, edit)),
  changeAnyway: (edit) => wins.roster.changeAnyway(watched(wish, edit)),
};
// The household decides when the queue is tried.
const profile = new Profile(
  { wins: wishedWins, players: new Players(connection.api, wishedWins) },
  () => {},
);

function makeDeal({ game, seed, daily, ticket, deal, actions, times, wonAt }, live) {
  return {
    ...{ id: `${deal}`, game, seed, dealtAt: wonAt, help: null, isBegun: true },
    origin: daily ? { kind: 'daily', date: daily.date, isForStreak: true } : { kind: 'new' },
    mode: { kind: 'ranked' },
    outcome: { kind: 'won', timeMs: times.at(-1), wonAt, day: 0, moves: times.length },
    delivery: UNSENT,
    words: actions.split(' '),
    times,
    ticket: { ticket, deal, fresh: live },
  };
}

function makeRun({ id, key, game, seed, words, times, startedAt, isWon }) {
  const won = { kind: 'won', timeMs: times.at(-1), wonAt: now, day: 0, moves: times.length };
  return {
    ...{ id, game, seed, words, times, dealtAt: startedAt, help: null, isBegun: true },
    origin: { kind: 'challenge', challenge: id, deal: 0, deals: 1, key, beganElsewhere: false },
    mode: { kind: 'challenge' },
    outcome: isWon ? won : { kind: 'left', ranOut: false },
    delivery: null,
    ticket: null,
  };
}

/** A recovery or an erasure rejects if storage fails, and the screen then says so. */
function unlessFull(error) {
  if (error.name !== 'QuotaExceededError') throw error;
  return 'disk full';
}

/** The calls that the screens and `src/play` make, in their order. */
const JOBS = {
  async win({ win, live }) {
    const wonAtMs = now;
    await connection.deals.save(makeDeal(win, live));
    await queue.send(`${win.deal}`, { first: { live, wonAtMs } });
  },
  async run({ run }) {
    await connection.deals.save(makeRun(run));
    await queue.sendRun(run.id);
  },
  name({ player, winId, isSomeoneElse, freshKey }) {
    nextKey = freshKey;
    return profile.name(player, { winId, isSomeoneElse });
  },
  takeOver: ({ winId }) => profile.takeOver(winId),
  recover: ({ key, isSomeoneElse }) => profile.recover(key, isSomeoneElse).catch(unlessFull),
  takeOff: ({ key }) => profile.takeOff(key).catch(unlessFull),
  load: () => profile.load(),
  sync: ({ audits = true }) => queue.sync({ audits }),
  check: async () => queue.check(await wins.list()),
  /** What the list of wins shows. */
  async show() {
    await profile.load();
    const shown = (await wins.list()).map((win) => describeWin(win, profile.roster.peek()));
    return {
      waiting: await queue.countWaiting(),
      player: profile.player.peek(),
      runs: (await wins.dealList.read()).deals.filter(isRun),
      wins: shown.map(({ id, state, owner, player, delivery }) => ({
        ...{ deal: Number(id), state, owner, problem: delivery.status.problem },
        isStrangers: !player,
      })),
    };
  },
};

// Reporting from a later task lets the code run on to its next step first.
const later = new MessageChannel();
later.port2.onmessage = () => {
  postMessage({ ...news, roster: profile.roster.peek() });
  for (const list of Object.values(news)) list.length = 0;
};

self.onmessage = async ({ data: order }) => {
  now = order.now;
  wish = order.wish ?? wish;
  if (order.job) {
    JOBS[order.job](order).then(
      (result) => news.finished.push({ id: order.id, result }),
      (error) => news.finished.push({ id: order.id, error: error.stack ?? String(error) }),
    );
  } else await release(order);
  later.port1.postMessage(null);
};
