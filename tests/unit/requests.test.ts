// A tab's day, on a simulated clock: the real scheduler, queue and stores, and a server that counts.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Disputes } from '../../src/play/wins/disputes.ts';
import { Profile } from '../../src/play/wins/profile.ts';
import { SyncScheduler } from '../../src/play/wins/sync-scheduler.ts';
import { UNSENT } from '../../src/storage/deal.ts';
import { connect } from '../../src/sync/connect.ts';
import { WinQueue } from '../../src/sync/queue.ts';
import { memoryDatabase } from './memory-database.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
const seedOf = (deal) => `${deal}`.padStart(32, '0');

const reply = (status, body, headers) => ({
  status,
  ok: status === 200,
  headers: new Map(Object.entries(headers ?? {})),
  json: async () => body ?? JSON.parse('<html>'),
});
const refusal = (status, code, headers) => reply(status, { error: { code, message: '' } }, headers);
const standing = (lost) => reply(200, { players: [], lost, changed: [], latest: [] });

function working({ path, deal }) {
  if (path === '/api/tickets') return reply(200, { ticket: 't', key: 'k', issuedAt: 0 });
  if (path === '/api/standing') return standing([]);
  return reply(200, { seed: seedOf(deal), timing: 'device', timeMs: 1, moves: 1, undos: 0 });
}

const FAULTS = {
  'our 503': () => refusal(503, 'unavailable', { 'Retry-After': '5' }),
  '503 for wins alone': (sent) => (sent.ticket ? refusal(503, 'unavailable') : working(sent)),
  429: () => refusal(429, 'rate-limited', { 'Retry-After': '60' }),
  'a portal': () => reply(200),
  'no answer': ({ signal }) => new Promise((_, reject) => signal.addEventListener('abort', reject)),
};

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('navigator', { onLine: true });
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      postMessage() {}
    },
  );
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function openTab(waiting, answer) {
  const server = { answer, requests: 0 };
  vi.stubGlobal('fetch', async (path, { body, signal }) => {
    server.requests++;
    return server.answer({ path, signal, ...JSON.parse(body ?? '{}') });
  });
  const connection = connect(memoryDatabase());
  const queue = new WinQueue(connection);
  let dealt = 0;
  async function saveWin() {
    const deal = dealt++;
    await connection.deals.save({
      ...{
        id: `${deal}`,
        game: 'golf',
        seed: seedOf(deal),
        dealtAt: deal,
        help: null,
        isBegun: true,
      },
      ...{ origin: { kind: 'new' }, mode: { kind: 'ranked' }, words: ['s'], times: [1] },
      outcome: { kind: 'won', timeMs: 1, wonAt: deal, day: 0, moves: 1 },
      ticket: { ticket: 't', deal, fresh: false },
      delivery: UNSENT,
    });
    return `${deal}`;
  }
  /** As Chrome does: at once, then 5 and 15 minutes after a failure. */
  async function backgroundSync([delayMs, ...later] = [5 * MINUTE, 15 * MINUTE]) {
    const outcome = await new WinQueue(connection).sync({ isBrief: true });
    if (outcome.waiting > 0 && delayMs) setTimeout(() => backgroundSync(later), delayMs);
  }
  const sync = new SyncScheduler({
    ...connection,
    queue,
    disputes: new Disputes(queue.wins, connection.deals),
    requestBackgroundSync: () => void backgroundSync(),
  });
  while (dealt < waiting) await saveWin();
  void sync.start();
  await pass(0);
  const win = async () => void sync.sendNewWin(await saveWin(), { live: false, wonAtMs: 0 });
  return { server, sync, queue, win, waiting: () => queue.countWaiting() };
}

test('an idle tab asks for nothing, shown or hidden', async () => {
  const { server, sync } = await openTab(3, working);
  expect(server.requests).toBe(4);
  await pass(DAY);
  sync.handOver();
  await pass(DAY);
  expect(server.requests).toBe(4);
});

test('an idle tab sends again a listed win that the server has lost', async () => {
  const { server, sync, queue, waiting } = await openTab(1, working);
  server.answer = (sent) => (sent.wins ? standing([seedOf(0)]) : working(sent));
  sync.check((await queue.wins.list())[0]);
  await pass(0);
  expect(await waiting()).toBe(1);
  await pass(MINUTE);
  expect(await waiting()).toBe(0);
});

const cases = Object.keys(FAULTS).flatMap((fault) => [1, 30].map((wins) => [fault, wins]));

test.each(cases)('with %s and %i waiting, a day takes under 200 requests', async (fault, wins) => {
  const { server, waiting } = await openTab(wins, FAULTS[fault]);
  await pass(DAY);
  expect(server.requests).toBeLessThan(200);
  server.answer = working;
  await pass(37 * MINUTE);
  expect(await waiting()).toBe(0);
});

test.each(Object.keys(FAULTS))(
  'with %s, so does a day of looking in and winning',
  async (fault) => {
    const { server, sync, win } = await openTab(20, FAULTS[fault]);
    for (let hour = 0; hour < 24; hour++) {
      void sync.resume();
      await pass(MINUTE);
      if (hour % 3 === 0) await win();
      await pass(MINUTE);
      sync.handOver();
      await pass(58 * MINUTE);
    }
    expect(server.requests).toBeLessThan(200);
  },
);

test('and a day with two names waiting too', async () => {
  const { server, queue } = await openTab(20, FAULTS['our 503']);
  const profile = new Profile(queue, () => {});
  for (const name of ['Ann', 'Bo'])
    await profile.name({ name, country: 'TH' }, { isSomeoneElse: true });
  expect(await queue.countWaiting()).toBe(22);
  await pass(DAY);
  expect(server.requests).toBeLessThan(200);
});

test.each([
  ['coming back', ({ sync }) => sync.resume()],
  ['Sync now', ({ sync }) => sync.askAfterWins()],
  ['a new win', ({ win }) => win()],
])('after a long outage, %s sends every win', async (_, act) => {
  const tab = await openTab(20, FAULTS['our 503']);
  await pass(5 * HOUR);
  tab.server.answer = working;
  await act(tab);
  await pass(2_000);
  expect(await tab.waiting()).toBe(0);
});

test.each([
  [503, 'unavailable'],
  [403, 'bad-ticket'],
])('ten wins that always get %i hold up no other', async (status, code) => {
  const some = (sent) => (sent.deal < 10 ? refusal(status, code) : working(sent));
  const { server, waiting } = await openTab(14, some);
  await pass(10_000);
  expect(await waiting()).toBe(10);
  await pass(DAY);
  expect(server.requests).toBeLessThan(200);
});

test('the device is ready for a flight as soon as its ticket comes, with wins still on their way', async () => {
  const slowWins = (sent) => (sent.ticket ? FAULTS['no answer'](sent) : working(sent));
  const { sync } = await openTab(3, slowWins);
  expect([sync.holdsTicket.value, sync.progress.value]).toEqual([true, { done: 0, total: 0 }]);
});

test('ranked wins whose secret was dropped cost few requests, and the later ones join the key', async () => {
  const player = { name: 'Ann', country: 'TH' };
  const { server, sync, queue } = await openTab(200, working);
  await queue.wins.changeAll((delivery) => ({ ...delivery, reply: { ...delivery.reply, player } }));
  const moved = [];
  server.answer = (sent) => {
    if (sent.deal < 190) return refusal(403, 'bad-ticket');
    if (sent.ticket) moved.push(sent.deal);
    return working(sent);
  };
  server.requests = 0;
  await new Profile(queue, () => {}).name(player);
  await sync.syncNow();
  await pass(0);
  expect(new Set(moved).size).toBe(10);
  expect(server.requests).toBeLessThan(40);
});

test.each([
  ['our own', () => refusal(503, 'unavailable', { 'Retry-After': '3600' })],
  ['a proxy’s', () => reply(503, null, { 'Retry-After': '3600' })],
  ['a dated', () => reply(429, null, { 'Retry-After': new Date(Date.now() + HOUR).toUTCString() })],
])('%s Retry-After is honoured', async (_, answer) => {
  const { server, sync } = await openTab(1, answer);
  sync.handOver();
  await pass(HOUR - MINUTE);
  expect(server.requests).toBe(2);
  await pass(2 * MINUTE);
  expect(server.requests).toBe(4);
});
