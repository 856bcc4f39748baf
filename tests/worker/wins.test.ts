import { env } from 'cloudflare:workers';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { ErrorReplySchema } from '../../src/protocol/errors.ts';
import { dealSeed } from '../../src/protocol/tickets.ts';
import { WinReplySchema } from '../../src/protocol/wins.ts';
import {
  ANN,
  BO,
  call,
  dumpDatabase,
  intercept,
  interceptWrites,
  makeWin,
  markBanned,
  markRemoved,
  NOW,
  SECRET,
  send,
  spreadTimes,
  table,
} from './fixtures.ts';
import wonDeals from './won-deals.json';

const HOUR_MS = 3_600_000;

const outcome = ({ status, body }) => `${status} ${body.error?.code ?? body.timing}`;
const names = async (query = '') => (await table(query)).entries.map((entry) => entry.name);
const withActions = (win, actions) => ({ ...win, actions, times: spreadTimes(actions, 90_000) });
const silenceLog = () => vi.spyOn(console, 'error').mockImplementation(() => {});

describe('tickets', () => {
  test('each has a new key, and writes nothing', async () => {
    const first = await call('/api/tickets', { method: 'POST' });
    const second = await call('/api/tickets', { method: 'POST' });
    expect(first.body).toEqual({
      ticket: expect.any(String),
      key: expect.stringMatching(/^[0-9a-f]{32}$/),
      issuedAt: NOW,
    });
    expect(second.body.key).not.toBe(first.body.key);
    expect(await dumpDatabase()).toEqual([]);
  });

  test('a ticket does not show its key, so a win’s ticket gives away no other deal', async () => {
    const { ticket, key } = (await call('/api/tickets', { method: 'POST' })).body;
    expect(ticket).not.toContain(key);
    const unplayed = await makeWin({ ticket, actions: 's', times: [1] });
    expect(outcome(await send(unplayed))).toBe('422 not-won');
  });

  test('the first secret signs, and all verify', async () => {
    const newer = 'n'.repeat(32);
    const rotated = { TICKET_SECRETS: `${newer}, ${SECRET}` };
    expect(outcome(await send(await makeWin(), rotated))).toBe('200 server');

    const { ticket } = (await call('/api/tickets', { method: 'POST' }, rotated)).body;
    const unplayed = await makeWin({ ticket, actions: 's', times: [1] });
    expect(outcome(await send(unplayed, { TICKET_SECRETS: newer }))).toBe('422 not-won');
    expect(outcome(await send(unplayed))).toBe('403 bad-ticket');
  });

  test.each([undefined, '', ' , ', '# to do'])(
    'with the secret %j, the answer is "later"',
    async (secret) => {
      silenceLog();
      const bindings = { TICKET_SECRETS: secret };
      const issued = await call('/api/tickets', { method: 'POST' }, bindings);
      expect(outcome(issued)).toBe('503 unavailable');
      expect(outcome(await send(await makeWin(), bindings))).toBe('503 unavailable');
    },
  );

  test('changing any one character spoils a ticket', async () => {
    const win = await makeWin();
    for (const [index, character] of [...win.ticket].entries()) {
      const ticket = [...win.ticket].with(index, character === '1' ? '2' : '1').join('');
      expect(outcome(await send({ ...win, ticket }))).toBe('403 bad-ticket');
    }
  });
});

describe('a win', () => {
  test.each(['klondike', 'klondike3', 'freecell'])('at %s is ranked', async (game) => {
    const win = await makeWin({ game, player: { name: '  Ann ', country: 'th' } });
    const { body } = await send(win);
    expect(v.parse(WinReplySchema, body)).toEqual({
      seed: await dealSeed(wonDeals.key, game, win.deal),
      timing: 'server',
      timeMs: 90_000,
      moves: win.times.length,
      undos: 0,
      naming: 0,
      receipt: expect.any(String),
      player: ANN,
      rank: { world: 1, country: 1 },
    });
    expect((await table('', game)).total).toBe(1);
  });

  test('is told the places of its name’s best', async () => {
    await send(await makeWin({ nth: 0, timeMs: 60_000, player: BO }));
    await send(await makeWin({ nth: 1, timeMs: 70_000, player: ANN }));
    await send(await makeWin({ nth: 2, timeMs: 80_000, player: { ...ANN, name: 'Cy' } }));
    const { body } = await send(await makeWin({ nth: 3, timeMs: 90_000, player: ANN }));
    expect(body.rank).toEqual({ world: 2, country: 1 });
  });

  test.each([
    [-2_001, false, '422 clock-mismatch'],
    [-2_001, true, '422 clock-mismatch'],
    [-2_000, false, '200 server'],
    [5_000, false, '200 server'],
    [5_000, true, '200 server'],
    [5_001, false, '422 clock-mismatch'],
    [5_001, true, '200 device'],
    [10_000 * HOUR_MS, true, '200 device'],
  ])('with a gap of %i ms and offline %s gets %s', async (gapMs, offline, expected) => {
    expect(outcome(await send(await makeWin({ gapMs, offline })))).toBe(expected);
  });

  test.each([
    ['now when server-timed', 0, NOW - 500, NOW],
    ['as claimed', HOUR_MS, NOW - 500.5, NOW - 501],
    ['no earlier than was possible', HOUR_MS, -1, NOW - HOUR_MS],
    ['no later than now', HOUR_MS, 1e300, NOW],
    ['now without a claim', HOUR_MS, undefined, NOW],
  ])('is dated %s', async (_, gapMs, wonAt, expected) => {
    await send(await makeWin({ gapMs, wonAt, offline: true, player: ANN }));
    expect((await table()).entries[0].wonAt).toBe(expected);
  });

  test('is timed from the end of its request, not the start', async () => {
    const bytes = new TextEncoder().encode(JSON.stringify(await makeWin()));
    const pull = (controller) => {
      vi.setSystemTime(NOW + HOUR_MS);
      controller.enqueue(bytes);
      controller.close();
    };
    const body = new ReadableStream({ pull }, { highWaterMark: 0 });
    expect(outcome(await call('/api/wins', { method: 'POST', body }))).toBe('422 clock-mismatch');
  });

  test('of 20,000 actions is stored whole', async () => {
    const plain = await makeWin({ player: ANN });
    const padding = 's u '.repeat(Math.floor((20_000 - plain.times.length) / 2));
    const win = withActions(plain, padding + plain.actions);
    const { seed } = (await send(win)).body;
    const { actions, times } = (await call(`/api/wins/${seed}`)).body;
    expect({ actions, times }).toEqual({ actions: win.actions, times: win.times });
  });
});

describe('a refusal', () => {
  test.each([
    ['null', '400 bad-request', () => null],
    ['no ticket', '400 bad-request', (win) => ({ ...win, ticket: undefined })],
    ['an unknown game', '400 bad-request', (win) => ({ ...win, game: 'constructor' })],
    ['deal -1', '400 bad-request', (win) => ({ ...win, deal: -1 })],
    ['deal 0.5', '400 bad-request', (win) => ({ ...win, deal: 0.5 })],
    ['deal 10,000', '400 bad-request', (win) => ({ ...win, deal: 10_000 })],
    ['too few times', '400 bad-request', (win) => ({ ...win, times: [1] })],
    ['times as text', '400 bad-request', (win) => ({ ...win, times: win.times.map(String) })],
    ['offline as text', '400 bad-request', (win) => ({ ...win, offline: 'true' })],
    ['naming -1', '400 bad-request', (win) => ({ ...win, naming: -1 })],
    [
      'a long name',
      '400 bad-name',
      (win) => ({ ...win, player: { ...ANN, name: 'n'.repeat(21) } }),
    ],
    ['a short name', '400 bad-name', (win) => ({ ...win, player: { ...ANN, name: 'A' } })],
    [
      'no such country',
      '400 bad-country',
      (win) => ({ ...win, player: { ...ANN, country: 'XX' } }),
    ],
    ['an empty ticket', '403 bad-ticket', (win) => ({ ...win, ticket: '' })],
    ['20,001 actions', '413 too-large', (win) => withActions(win, `${'s '.repeat(20_000)}s`)],
    ['those and nothing else', '413 too-large', () => ({ actions: `${'s '.repeat(20_000)}s` })],
    ['a body over 512 KB', '413 too-large', (win) => ({ ...win, pad: ' '.repeat(512 * 1024) })],
    ['another deal’s moves', '422 illegal-move', (win) => ({ ...win, deal: 9_999 })],
    ['an unfinished game', '422 not-won', (win) => withActions(win, 's s')],
    ['over an hour', '422 too-long', () => makeWin({ timeMs: HOUR_MS + 1 })],
    ['a second', '422 too-fast', () => makeWin({ timeMs: 1_000 })],
    ['a late live win', '422 clock-mismatch', () => makeWin({ gapMs: HOUR_MS, player: ANN })],
  ])('of %s is %s, and does not use up the deal', async (_, expected, spoil) => {
    const win = await makeWin({ player: ANN });
    const reply = await send(await spoil(win));
    expect(outcome(reply)).toBe(expected);
    expect(v.parse(ErrorReplySchema, reply.body).error.message).toMatch(/^[A-Z].*\.$/);
    expect(await dumpDatabase()).toEqual([]);
    expect(outcome(await send(win))).toBe('200 server');
  });

  test('of an illegal move says which', async () => {
    const { body } = await send(withActions(await makeWin(), 's u u'));
    expect(body.error).toMatchObject({ code: 'illegal-move', at: 2 });
  });

  test.each([
    ['no body', undefined],
    ['broken JSON', '{"ticket":'],
    ['deep nesting', '['.repeat(200_000) + ']'.repeat(200_000)],
    ['bytes that are not text', new Uint8Array([0xff, 0xfe, 0])],
  ])('of %s is bad-request', async (_, body) => {
    expect(outcome(await call('/api/wins', { method: 'POST', body }))).toBe('400 bad-request');
  });

  test('of an endless body comes without reading it all', async () => {
    const body = new ReadableStream({ pull: (out) => out.enqueue(new Uint8Array(65_536)) });
    expect(outcome(await call('/api/wins', { method: 'POST', body }))).toBe('413 too-large');
  });

  test('meets any other value in a field that proves the win', async () => {
    const win = await makeWin({ player: ANN });
    const field = fc.constantFrom('ticket', 'game', 'deal', 'actions', 'times');
    const property = fc.asyncProperty(field, fc.jsonValue(), async (name, value) => {
      fc.pre(value !== win[name]);
      expect([400, 403, 422]).toContain((await send({ ...win, [name]: value })).status);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
    expect(await dumpDatabase()).toEqual([]);
  });
});

describe('a deal is won once', () => {
  test('a repeat gets the first verdict, however late, and changes nothing', async () => {
    const win = await makeWin({ player: ANN });
    const first = await send(win);
    const before = await dumpDatabase();
    vi.setSystemTime(NOW + HOUR_MS);
    for (const change of [{}, { offline: true }, { player: undefined }]) {
      expect((await send({ ...win, ...change })).body).toEqual(first.body);
    }
    expect(await dumpDatabase()).toEqual(before);
  });

  test('the same replay five times at once is one win', async () => {
    const win = await makeWin({ player: ANN });
    const replies = await Promise.all(Array.from({ length: 5 }, () => send(win)));
    expect(replies.map(outcome)).toEqual(Array(5).fill('200 server'));
    expect(await table()).toMatchObject({ total: 1, entries: [ANN] });
  });

  test.each([
    ['actions', (win) => withActions(win, `s u ${win.actions}`)],
    ['times', (win) => ({ ...win, times: win.times.with(0, 0) })],
  ])('of two replays at once with different %s, one is kept', async (_, vary) => {
    const win = await makeWin({ player: ANN });
    const replies = await Promise.all([send(win), send({ ...vary(win), player: BO })]);
    expect(replies.map(outcome).sort()).toEqual(['200 server', '409 deal-already-won']);
    expect(await names()).toEqual([replies.find((reply) => reply.body.player).body.player.name]);
  });
});

describe('naming', () => {
  test.each(['น้ำ', '🇹🇭'.repeat(20), "'; DROP TABLE wins", '12'])(
    '"%s" is kept as it is',
    async (name) => {
      await send(await makeWin({ player: { ...ANN, name } }));
      const { body } = await call(`/api/tables/klondike?name=${encodeURIComponent(name)}`);
      expect(body.own.name).toBe(name);
    },
  );

  test('a win sent unnamed keeps its timing when the name comes late', async () => {
    const win = await makeWin();
    expect(Object.keys((await send(win)).body)).toEqual([
      'seed',
      'timing',
      'timeMs',
      'moves',
      'undos',
      'naming',
      'receipt',
    ]);
    expect(await names()).toEqual([]);
    vi.setSystemTime(NOW + HOUR_MS);
    await send({ ...win, player: ANN });
    expect(await names('timing=server')).toEqual(['Ann']);
  });

  test('a rename brings up the former name’s next best', async () => {
    const best = await makeWin({ timeMs: 60_000, player: ANN });
    await send(best);
    await send(await makeWin({ nth: 1, player: { ...ANN, name: 'ANN' } }));
    expect(await names()).toEqual(['Ann']);
    await send({ ...best, player: BO });
    expect(await names()).toEqual(['Bo', 'ANN']);
    expect(await names('country=TH')).toEqual(['ANN']);
  });

  test.each([
    [1, ANN],
    [2, BO],
    [3, BO],
    [undefined, BO],
  ])('after naming 2, naming %s leaves %j', async (naming, player) => {
    const win = await makeWin();
    await send({ ...win, player: ANN, naming: 2 });
    expect((await send({ ...win, player: BO, naming })).body.player).toEqual(player);
    expect((await send({ ...win, player: ANN, naming: 1 })).body.player).toEqual(player);
    expect(await names()).toEqual([player.name]);
  });

  test('forty renames at once are all answered, and the highest naming stands', async () => {
    const win = await makeWin();
    const rename = (naming) => send({ ...win, player: { ...ANN, name: `p${naming}` }, naming });
    const replies = await Promise.all(Array.from({ length: 40 }, (_, naming) => rename(naming)));
    expect(replies.map(outcome)).toEqual(Array(40).fill('200 server'));
    expect(await names()).toEqual(['p39']);
  });

  test('a higher naming counts even when the player is the same', async () => {
    const win = await makeWin();
    await send({ ...win, player: ANN, naming: 1 });
    await send({ ...win, player: ANN, naming: 3 });
    expect((await send({ ...win, player: BO, naming: 2 })).body.player).toEqual(ANN);
  });
});

describe('removal', () => {
  test('a removed win stays removed under any name', async () => {
    const win = await makeWin({ player: ANN });
    const { seed } = (await send(win)).body;
    await markRemoved(seed);
    for (const player of [ANN, BO, undefined]) {
      expect(outcome(await send({ ...win, player }))).toBe('410 removed');
    }
    expect(outcome(await call(`/api/wins/${seed}`))).toBe('410 removed');
    expect(await names()).toEqual([]);
  });

  test('a banned name takes neither a new win nor a stored one', async () => {
    await markBanned('bo');
    const stored = await makeWin({ player: ANN });
    await send(stored);
    const before = await dumpDatabase();
    expect(outcome(await send({ ...stored, player: BO }))).toBe('410 removed');
    expect(outcome(await send(await makeWin({ nth: 1, player: BO })))).toBe('410 removed');
    expect(await dumpDatabase()).toEqual(before);
  });
});

describe('a name with a space beside an ignorable', () => {
  const SLY = { name: 'Ann \u200b', country: 'TH' };

  /** Stores a win as it was stored before keys were trimmed. */
  async function storeUntrimmed(nth, name, key) {
    const { seed } = (
      await send(await makeWin({ nth, player: { name: `Old ${nth}`, country: 'TH' } }))
    ).body;
    await env.DB.batch([
      env.DB.prepare('UPDATE wins SET name = ?, owner = ? WHERE seed = ?').bind(name, key, seed),
      env.DB.prepare('UPDATE entries SET owner = ? WHERE owner = ?').bind(key, `old ${nth}`),
    ]);
    return seed;
  }

  test('shares a row with the plain name, and its ban', async () => {
    await send(await makeWin({ player: ANN }));
    await send(await makeWin({ nth: 1, timeMs: 95_000, player: SLY }));
    expect(await names()).toEqual(['Ann']);
    await markBanned('Ann');
    expect(outcome(await send(await makeWin({ nth: 2, player: SLY })))).toBe('410 removed');
  });

  test('is still refused by a ban on its untrimmed key', async () => {
    await env.DB.prepare("INSERT INTO bans VALUES ('ann ')").run();
    expect(outcome(await send(await makeWin({ player: SLY })))).toBe('410 removed');
  });

  test.each([
    ['Ann \u200b', 'ann ', 'Ann'],
    ['\u200b Ann', ' ann', 'Ann'],
    ['Ann \u200b \u200b Lee', 'ann   lee', 'ann lee'],
  ])('stored as %j keeps its row, until the plain name is banned', async (name, key, banned) => {
    const seed = await storeUntrimmed(0, name, key);
    await storeUntrimmed(1, 'Ann B', 'ann b');
    const page = await call(`/api/tables/klondike?name=${encodeURIComponent(name)}`);
    expect(page.body.own).toMatchObject({ seed });
    await markBanned(banned);
    expect(await table()).toMatchObject({ total: 1, entries: [{ name: 'Ann B', rank: 1 }] });
  });
});

describe('trouble', () => {
  const fail = () => Promise.reject(new Error('D1_ERROR: Network connection lost.'));

  test.each([
    ['on every read', () => intercept(fail), 0],
    ['before the commit', () => interceptWrites(fail), 0],
    [
      'in mid-batch',
      () => interceptWrites((run, batch) => run([...batch, env.DB.prepare("SELECT json('{')")])),
      0,
    ],
    [
      'from the commit on',
      () => intercept(vi.fn((run) => run().then(fail)).mockImplementationOnce((run) => run())),
      1,
    ],
  ])('D1 failing %s means "later", and a retry leaves one win', async (_, makeDatabase, total) => {
    const log = silenceLog();
    const win = await makeWin({ player: ANN });
    const reply = await send(win, { DB: makeDatabase() });
    expect(outcome(reply)).toBe('503 unavailable');
    expect(reply.headers.get('Retry-After')).toBe('5');
    expect(log).toHaveBeenCalledTimes(3);
    expect((await table()).total).toBe(total);

    expect(outcome(await send(win))).toBe('200 server');
    expect((await table()).total).toBe(1);
  });

  test.each([
    ['before the commit', fail],
    ['after the commit', (run) => run().then(fail)],
  ])('D1 failing once %s costs a live win nothing', async (_, once) => {
    silenceLog();
    const DB = interceptWrites(vi.fn((run) => run()).mockImplementationOnce(once));
    expect(outcome(await send(await makeWin({ player: ANN }), { DB }))).toBe('200 server');
    expect((await table()).total).toBe(1);
  });

  test('an overloaded D1 is not asked again', async () => {
    silenceLog();
    const around = vi.fn(() => Promise.reject(new Error('D1_ERROR: D1 DB is overloaded.')));
    expect(outcome(await send(await makeWin(), { DB: intercept(around) }))).toBe('503 unavailable');
    expect(around).toHaveBeenCalledOnce();
  });

  test('a failed rank look-up leaves out only the rank', async () => {
    silenceLog();
    const pass = (run) => run();
    const DB = intercept(vi.fn(fail).mockImplementationOnce(pass).mockImplementationOnce(pass));
    const { body } = await send(await makeWin({ player: ANN }), { DB });
    expect(body.player).toEqual(ANN);
    expect(body).not.toHaveProperty('rank');
  });

  test('a broken rate limiter lets a win in', async () => {
    silenceLog();
    expect(outcome(await send(await makeWin(), { WIN_LIMIT: { limit: fail } }))).toBe('200 server');
  });

  test('one address is limited after 1,200 wins, and no other', async () => {
    const post = (address) =>
      call('/api/wins', { method: 'POST', headers: { 'CF-Connecting-IP': address } });
    let allowed = 0;
    let reply = await post('192.0.2.1');
    // The limiter's minute may end on the way, which starts its count again.
    for (; reply.status !== 429 && allowed < 5_000; allowed++) reply = await post('192.0.2.1');

    expect(allowed).toBeGreaterThanOrEqual(1_200);
    expect(outcome(reply)).toBe('429 rate-limited');
    expect(reply.headers.get('Retry-After')).toBe('60');
    expect((await post('192.0.2.2')).status).toBe(400);
  });
});
