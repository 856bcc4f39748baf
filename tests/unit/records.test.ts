import { describe, expect, test } from 'vitest';
import { dailyRecordOf } from '../../src/play/records/daily-record.ts';
import { localDay } from '../../src/play/records/local-day.ts';
import {
  dailyWinsIn,
  msOffBest,
  shareWon,
  statisticsOf,
  streaksOf,
  totalsByGame,
} from '../../src/play/records/statistics.ts';
import { parseDate } from '../../src/protocol/periods.ts';
import { briefOf, briefOfWin, packDeals, unpackDeals } from '../../src/storage/brief-deals.ts';
import { parseDealEntry } from '../../src/ui/open-deal/deal-entry.ts';

const DAY_MS = 86_400_000;
const NOW = new Date(2026, 5, 15, 12).getTime();
const TODAY = localDay(NOW);
const SEED = '0123456789abcdef0123456789abcdef';

const deal = (id, timeMs, more = {}) => ({
  id,
  game: 'klondike',
  ranked: true,
  assisted: false,
  win: timeMs && { timeMs, wonAt: NOW - id * DAY_MS },
  ...more,
});

test.each([
  ['no wins', [], { current: 0, longest: 0 }],
  ['up to today', [8, 9, 10, 10], { current: 3, longest: 3 }],
  ['up to yesterday', [9, 8], { current: 2, longest: 2 }],
  ['broken', [1, 2, 3, 7, 8], { current: 0, longest: 3 }],
])('streaks: %s', (_, days, streaks) => {
  expect(streaksOf(days, 10)).toEqual(streaks);
});

test('statistics count a coached or refused win, but take no record from it', () => {
  const deals = [
    deal(0, 90, { moves: 120 }),
    deal(1, 10, { assisted: true, coached: true, moves: 60 }),
    deal(2, 50),
    deal(3, null),
    deal(4, 71),
    deal(5, 80),
    deal(9, 5, { refused: true, moves: 50 }),
    deal(10, null, { untouched: true }),
    deal(11, 7, { assisted: true, moves: 99 }),
  ];
  expect(statisticsOf(deals, TODAY)).toEqual({
    deals: 9,
    begun: 8,
    wins: 7,
    fewestMoves: 99,
    runs: { current: 3, longest: 4 },
    timesMs: [80, 71, 50, 90],
    bestMs: 50,
    medianMs: 76,
    streaks: { current: 3, longest: 3 },
  });
  expect(statisticsOf([], TODAY)).toMatchObject({
    bestMs: null,
    medianMs: null,
    fewestMoves: null,
  });
});

// Oldest first: Won, Left after a move, Untouched, in Progress.
test.each([
  ['WWLW', 1, 2],
  ['WWL', 0, 2],
  ['WUWU', 2, 2],
  ['WPWP', 2, 2],
  ['LP', 0, 0],
])('wins in a row after %s', (outcomes, current, longest) => {
  const deals = [...outcomes].reverse().map((outcome, id) =>
    deal(id, outcome === 'W' ? 60 : null, {
      untouched: outcome === 'U',
      inProgress: outcome === 'P',
    }),
  );
  expect(statisticsOf(deals, TODAY).runs).toEqual({ current, longest });
});

test.each([
  [0, 0, null],
  [0, 3, 0],
  [2, 3, 0.67],
  [1, 1000, 0.01],
  [999, 1000, 0.99],
  [5, 5, 1],
])('%i wins of %i deals begun are a share of %s', (wins, begun, share) => {
  expect(shareWon({ wins, begun })).toBe(share);
});

test('across games, a daily deal is won once and a game never begun is left out', () => {
  const daily = { daily: '2026-06-01' };
  const deals = [
    deal(0, 60, daily),
    deal(1, 60, daily),
    deal(2, 60, { ...daily, game: 'golf' }),
    deal(3, null, { daily: '2026-06-02' }),
    deal(4, null, { game: 'yukon', untouched: true }),
  ];
  expect(dailyWinsIn(deals)).toBe(2);
  expect(totalsByGame(deals)).toEqual([
    ['klondike', { deals: 3, begun: 3, wins: 2 }],
    ['golf', { deals: 1, begun: 1, wins: 1 }],
  ]);
});

test('a summary gives back the deals that it was made of', () => {
  const record = (more) => ({
    ...deal(0, 60),
    id: '5-ms-617',
    seed: 'ms-617',
    dealtAt: 5,
    daily: null,
    log: null,
    ...more,
  });
  const deals = [
    briefOf(record({}), { actions: 'd u d f' }),
    briefOf(record({ win: null, untouched: true })),
    briefOf(record({ ranked: false, daily: '2026-06-01', log: { actions: 'd f' } })),
    briefOf(record({ assisted: true, coached: false, relaxed: true })),
    briefOf(record({ assisted: true })),
    briefOfWin({ game: 'klondike', seed: SEED, actions: 'f', times: [9], wonAt: NOW }),
  ];
  expect(deals.map(({ moves }) => moves)).toEqual([3, null, 2, null, null, 1]);
  expect(deals.map(({ coached }) => coached)).toEqual([false, false, false, false, true, false]);
  expect(unpackDeals('klondike', packDeals(deals))).toEqual(deals);
});

test.each([
  ['the first win', [], -Infinity],
  ['faster than the rest', [deal(1, 61), deal(2, null)], -1],
  ['an equal time', [deal(1, 60)], 0],
  ['slower', [deal(1, 48), deal(2, 55)], 12],
  ['slower only than practice', [deal(1, 5, { ranked: false })], -Infinity],
  ['slower only than another game', [deal(1, 5, { game: 'freecell' })], -Infinity],
  ['slower only than a refused win', [deal(1, 5, { refused: true })], -Infinity],
])('against the best: %s', (_, others, expected) => {
  expect(msOffBest([deal(0, 60), ...others], 0)).toBe(expected);
});

test.each(['refused', 'assisted'])('a win that is %s is no personal best', (flaw) => {
  expect(msOffBest([deal(0, 60, { [flaw]: true })], 0)).toBeNull();
});

describe('a typed deal', () => {
  test.each(['617', ' #617 ', 'ms-617', '00617', '๖๑๗', '６１７'])(
    '%s is FreeCell 617',
    (entry) => {
      expect(parseDealEntry(entry)).toBe('/play/freecell/ms-617');
    },
  );

  test.each([
    ['1,000,000', '/play/freecell/ms-1000000'],
    ['١١٬٩٨٢', '/play/freecell/ms-11982'],
    ['11 982', '/play/freecell/ms-11982'],
    [`Try https://cards.example/play/spider2/${SEED.toUpperCase()}!`, `/play/spider2/${SEED}`],
    ...['', '0', '-5', '1.5', '1e3', '1000001', 'six'].map((entry) => [entry, null]),
    [`/play/spider2/${SEED.slice(1)}`, null],
    ['/play/klondike/ms-617', null],
    ['https://cards.example/daily/golf/2026-12-23.', '/daily/golf/2026-12-23'],
    [
      `http://127.0.0.1:8787/play/yukon/${SEED}?race&deal=5-${SEED}`,
      `/play/yukon/${SEED}?race&deal=5-${SEED}`,
    ],
    [`(cards.example/replay/${SEED})`, `/replay/${SEED}`],
    ['https://cards.example/', null],
  ])('%s', (entry, path) => {
    expect(parseDealEntry(entry)).toBe(path);
  });
});

test.each([
  ['on its day', { isForStreak: true }, 1],
  ['on a later day, or with the coach', { isForStreak: false }, 0],
  ['untimed, on its day', { isForStreak: true, assisted: true }, 1],
  ['untimed, days later', { isForStreak: true, assisted: true, win: { wonAt: 1.9e12 } }, 0],
  ['before there was a daily table', { assisted: true, win: { wonAt: 1.9e12 } }, 1],
])('a daily deal won %s marks the calendar, and may extend the streak', (_, how, streak) => {
  const win = { wonAt: new Date(2027, 2, 1, 12).getTime() };
  const deals = [{ game: 'golf', daily: '2027-03-01', win, ...how }];
  const { won, streaks } = dailyRecordOf(deals, 'golf', parseDate('2027-03-01'));
  expect([won.size, streaks.current]).toEqual([1, streak]);
});
