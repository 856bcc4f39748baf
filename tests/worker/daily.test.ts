import { describe, expect, test, vi } from 'vitest';
import { rulesOf } from '../../src/engine/compile.ts';
import { deal } from '../../src/engine/deal.ts';
import { makeAction } from '../../src/engine/notation.ts';
import { parseDate } from '../../src/protocol/periods.ts';
import { playerIdOf } from '../../src/protocol/players.ts';
import { dailyWinId } from '../../src/protocol/win-ids.ts';
import { solveGenerally } from '../../src/solver/solve.ts';
import {
  ANN,
  BO,
  call,
  dumpDatabase,
  emptyDatabase,
  keyOf,
  makeWin,
  markBanned,
  markRemoved,
  NOW,
  outcome,
  post,
  seedOf,
  send,
  spreadTimes,
  store,
  table,
} from './fixtures.ts';
import wonDeals from './won-deals.json';

const DAY_MS = 86_400_000;
const DATE = '2027-01-15';
const PATH = `/api/daily/freecell/${DATE}`;
const OPENS_AT = Date.parse('2027-01-15T00:00+14:00');
const ENDS_AT = Date.parse('2027-01-16T00:00-12:00');
const SEED = 'b442b63deecdd42b954dc5686b364c60';
const ACTIONS =
  `2H 70 7a 73 7b 76 7C 2C a6 17 1H 12 1a 1c 14 1D 21x2 2C 2D 12x2 01x2 07 02 02 a0 62x2
  6a 36x2 3S 3d b3 c3 03x2 0C 0H 34x5 53 5S 6S 4H 2H 64 6C 67 6S 51 25x6 d2 47x7 35 3b 36 3D 7D 7S
  bS 5D 5C 7D 7S 4C 5D 7D 40 40 4H 5S 5D 54x3 5C 6C 6D f`.replace(/\s+/g, ' ');

function makeDailyWin({ timeMs = 90_000, ...more } = {}) {
  const log = { actions: ACTIONS, times: spreadTimes(ACTIONS, timeMs) };
  return makeWin({ game: 'freecell', timeMs, ...more }).then((win) => ({ ...win, ...log }));
}

const enter = async (more) => (await post(PATH, await makeDailyWin(more))).body;
const readDay = async (query = '') => (await call(`${PATH}?${query}&name=`)).body;

describe('a daily win', () => {
  test('is of the day’s cards, has an id of its own, and is on no other table', async () => {
    const winId = await dailyWinId(wonDeals.key, 'freecell', 0, DATE);
    const verdict = { seed: SEED, winId, timing: 'server', timeMs: 90_000, moves: 73, undos: 0 };
    const reply = await enter({ player: ANN });
    expect(reply).toEqual({
      ...verdict,
      ...{ naming: 0, receipt: expect.any(String) },
      player: ANN,
      rank: { world: 1, country: 1 },
    });
    expect((await readDay()).entries).toEqual([{ ...verdict, ...ANN, rank: 1, wonAt: Date.now() }]);

    for (const query of ['', 'period=week']) expect((await table(query, 'freecell')).total).toBe(0);
    expect((await call(PATH)).body.total).toBe(1);
    expect((await call('/api/tables/freecell')).body.total).toBe(0);
    expect((await call('/api/daily/freecell/2027-01-14')).body.total).toBe(0);
  });

  test('uses up its deal for that day only', async () => {
    await enter();
    expect((await enter({ timeMs: 80_000 })).error.code).toBe('deal-already-won');
    expect(outcome(await send(await makeWin({ game: 'freecell' })))).toBe('200 ok');
  });

  test('counts if it is the best of its owner’s tries, and ties go by winId', async () => {
    const player = { ...ANN, key: keyOf(1) };
    await enter({ deal: 1, timeMs: 95_000, player });
    const tied = [await enter({ deal: 2, player }), await enter({ deal: 3, player: BO })];
    await enter({ deal: 4, timeMs: 99_000, player });

    const first = await readDay('limit=1');
    const second = await readDay(`limit=1&after=${first.next}`);
    const shown = [...first.entries, ...second.entries].map(({ winId }) => winId);
    expect(shown).toEqual(tied.map(({ winId }) => winId).sort());
    const friends = await readDay(`players=${await playerIdOf(player.key)}`);
    expect(friends.entries).toMatchObject([{ rank: 1, winId: tied[0].winId }]);
  });

  test.each([
    ['just before the day', OPENS_AT - 1, OPENS_AT, '422 day-closed'],
    ['at its start', OPENS_AT, OPENS_AT, '200 ok'],
    ['at its end', ENDS_AT - 1, ENDS_AT + 7 * DAY_MS, '200 ok'],
    ['just after it', ENDS_AT, ENDS_AT, '422 day-closed'],
    ['in time but sent late', ENDS_AT - 1, ENDS_AT + 7 * DAY_MS + 1, '422 day-closed'],
  ])('made %s', async (_, wonAt, arrivesAt, expected) => {
    vi.setSystemTime(arrivesAt);
    const win = await makeDailyWin({ gapMs: 30 * DAY_MS, offline: true, wonAt, player: ANN });
    expect(outcome(await post(PATH, win))).toBe(expected);
    expect((await dumpDatabase()).length > 0).toBe(expected === '200 ok');
  });

  test('can be renamed and withdrawn however late', async () => {
    const win = await makeDailyWin();
    await post(PATH, { ...win, player: ANN });
    vi.setSystemTime(ENDS_AT + 400 * DAY_MS);
    await post(PATH, { ...win, player: BO });
    expect((await readDay()).entries).toMatchObject([{ ...BO, timing: 'server' }]);
    await post(PATH, { ...win, withdraw: true });
    expect((await readDay()).total).toBe(0);
  });

  test('keeps its replay to itself until the day has ended everywhere', async () => {
    const { winId } = await enter({ player: ANN });
    vi.setSystemTime(ENDS_AT - 1);
    expect(outcome(await call(`/api/wins/${winId}`))).toBe('403 day-open');
    vi.setSystemTime(ENDS_AT);
    const { body } = await call(`/api/wins/${winId}`);
    expect(body).toMatchObject({
      game: 'freecell',
      date: DATE,
      seed: SEED,
      winId,
      actions: ACTIONS,
    });
    expect(outcome(await call(`/api/wins/${SEED}`))).toBe('404 not-found');
  });

  test('is reached by a removal and by a ban', async () => {
    const { winId } = await enter({ deal: 1, player: ANN });
    await enter({ deal: 2, player: BO });
    await markRemoved(winId);
    await markBanned('Bo');
    expect(await readDay()).toMatchObject({ entries: [], total: 0 });
    expect(outcome(await call(`/api/wins/${winId}`))).toBe('410 removed');
  });
});

describe('a win that comes after its day has ended', () => {
  const HOLD = { HOLD: 'on' };

  async function sendLate({ actions = ACTIONS, timeMs = 81_000, deal = 7, ...more }) {
    vi.setSystemTime(ENDS_AT + 3 * DAY_MS);
    const late = { deal, timeMs, gapMs: 9 * DAY_MS, offline: true, wonAt: NOW, ...more };
    const win = { ...(await makeDailyWin(late)), actions, times: spreadTimes(actions, timeMs) };
    return (await post(PATH, win, HOLD)).body;
  }

  test.each([
    ['as it is', ACTIONS],
    ['with moves undone', ACTIONS.replaceAll('a6', 'a6 u a6')],
    ['with moves there and back', ACTIONS.replace('7a', '7a ad da ad da ac ca')],
    ['through other cells', ACTIONS.replace(/[ab]/g, (cell) => (cell === 'a' ? 'b' : 'a'))],
  ])('is held if it repeats a public replay %s', async (_, actions) => {
    await enter({ player: ANN });
    expect(await sendLate({ actions, player: BO })).toMatchObject({ held: true });
    expect((await readDay()).entries).toMatchObject([ANN]);
  });

  test('is held if it repeats one from far down the table, or under its owner’s plain name', async () => {
    const day = { game: 'freecell', period: { kind: 'day', day: parseDate(DATE) } };
    for (let nth = 1; nth <= 40; nth++) {
      const win = { ...day, seed: SEED, winId: `d${seedOf(nth)}`, timeMs: 30_000 };
      await store({ ...win, player: { ...BO, name: `p${nth}` }, scrutiny: { network: nth } });
    }
    await enter({ player: ANN });
    expect(await sendLate({ player: ANN })).toMatchObject({ held: true });
  });

  test('is ranked if it goes its own way', async () => {
    await enter({ player: ANN });
    const rules = rulesOf('freecell');
    const { plays } = solveGenerally(rules, deal(rules, SEED), { nodes: 100_000 });
    const actions = plays.map((play) => makeAction(rules, play)).join(' ');
    const reply = await sendLate({ actions, player: BO });
    expect(reply).toMatchObject({ rank: { world: 1 } });
  });

  test.each([
    ['a key, on the day', { ...ANN, key: keyOf(1) }, enter],
    ['a plain name, on the same flight', ANN, sendLate],
  ])('may repeat the player’s own try under %s', async (_, player, sendFirst) => {
    await sendFirst({ player, deal: 1, timeMs: 95_000 });
    expect(await sendLate({ player })).toMatchObject({ rank: { world: 1 } });
  });

  test('is not doubted for a line that it shared in time, even if it is lost and comes again', async () => {
    const win = await makeDailyWin({ deal: 1, player: BO });
    const { receipt } = (await post(PATH, win, HOLD)).body;
    await emptyDatabase();
    await enter({ player: ANN });
    vi.setSystemTime(ENDS_AT + 30 * DAY_MS);
    const { body } = await post(PATH, { ...win, offline: true, receipt }, HOLD);
    expect(body).toMatchObject({ timing: 'server', rank: { country: 1 } });
  });
});

test.each([
  ['freecell/2027-01-14', '422 illegal-move'],
  [`golf/${DATE}`, '400 bad-request'],
  [`chess/${DATE}`, '404 not-found'],
  ['freecell/2027-02-30', '400 bad-request'],
  ['freecell/today', '400 bad-request'],
])('the day’s win sent to %s is %s, and stores nothing', async (path, expected) => {
  expect(outcome(await post(`/api/daily/${path}`, await makeDailyWin()))).toBe(expected);
  expect(await dumpDatabase()).toEqual([]);
});

test.each([
  [`chess/${DATE}`, '404 not-found'],
  ['golf/2027-1-15', '400 bad-request'],
  [`golf/${DATE}?period=week`, '400 bad-request'],
  [`golf/${DATE}?player=ann`, '400 bad-request'],
  [`golf/${DATE}?players=,`, '400 bad-request'],
])('reading %s is %s', async (path, expected) => {
  expect(outcome(await call(`/api/daily/${path}`))).toBe(expected);
});
