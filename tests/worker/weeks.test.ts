import { describe, expect, test, vi } from 'vitest';
import { parseWeek, weekOf } from '../../src/protocol/periods.ts';
import { ANN, BO, call, makeWin, NOW, seedOf, send, store, table } from './fixtures.ts';

const DAY_MS = 86_400_000;
/** NOW is the Friday of 2027-W02. */
const WEEK_ENDS_AT = Date.parse('2027-01-18T00:00Z');

const names = async (period) => (await table(`period=${period}`)).entries.map(({ name }) => name);

test.each([
  ['2026-12-20T23:59:59.999Z', '2026-W51'],
  ['2026-12-21T00:00Z', '2026-W52'],
  ['2027-01-03T23:59Z', '2026-W53'],
  ['2027-01-04T00:00Z', '2027-W01'],
  ['2029-12-31T00:00Z', '2030-W01'],
])('%s is in %s', (instant, week) => {
  const instantMs = Date.parse(instant);
  expect(weekOf(instantMs)).toBe(week);
  expect(parseWeek(week).startsAt).toBeLessThanOrEqual(instantMs);
  expect(parseWeek(week).endsAt).toBeGreaterThan(instantMs);
});

test.each(['2027-W53', '2026-W00', '2026-W5', '2026-w52', '0000-W00', '9999-W99', 'month'])(
  'the period %s is refused',
  async (period) => {
    const { status, body } = await call(`/api/tables/klondike?period=${period}`);
    expect([status, body.error.code]).toEqual([400, 'bad-request']);
  },
);

describe('a weekly table', () => {
  test('turns at midnight on Monday, in the cache too', async () => {
    const total = async () => (await call('/api/tables/klondike?period=week')).body.total;
    vi.setSystemTime(WEEK_ENDS_AT - 1);
    await send(await makeWin({ player: ANN }));
    expect(await total()).toBe(1);
    vi.setSystemTime(WEEK_ENDS_AT);
    expect(await total()).toBe(0);
    await send(await makeWin({ nth: 1, player: BO }));
    expect([await names('2027-W02'), await names('week')]).toEqual([['Ann'], ['Bo']]);
  });

  test.each([
    [7 * DAY_MS, ['Ann']],
    [7 * DAY_MS + 1, []],
  ])('given a win %i ms after its end, and a name much later, shows %j', async (lateMs, shown) => {
    const win = await makeWin({ offline: true, wonAt: NOW });
    vi.setSystemTime(WEEK_ENDS_AT + lateMs);
    await send(win);
    vi.setSystemTime(WEEK_ENDS_AT + 100 * DAY_MS);
    await send({ ...win, player: ANN });
    expect(await names('2027-W02')).toEqual(shown);
    expect(await names('')).toEqual(['Ann']);
  });

  test('makes a replay public, with its rank only if no all-time table shows the win', async () => {
    await store({ seed: seedOf(1), timeMs: 1, wonAt: NOW - 7 * DAY_MS, player: ANN });
    await store({ seed: seedOf(2), timeMs: 2, player: ANN });
    await store({ seed: seedOf(3), timeMs: 3, player: { ...BO, country: 'TH' } });
    await store({
      seed: seedOf(4),
      timeMs: 0,
      wonAt: NOW - 7 * DAY_MS,
      player: { ...BO, name: 'Cy' },
    });
    const rankOf = async (n) => (await call(`/api/wins/${seedOf(n)}`)).body.rank;
    expect([await rankOf(2), await rankOf(3)]).toEqual([1, 3]);
  });
});
