import { describe, expect, test } from 'vitest';
import { dailyRecordOf, streaksOf } from '../../src/play/records/daily-record.ts';
import {
  dailyWinsIn,
  meanOfLast,
  msOffBest,
  shareWon,
  statisticsByGame,
  statisticsOf,
  trendMs,
} from '../../src/play/records/statistics.ts';
import { achievementsOf, trophiesOf, trophyOf } from '../../src/play/records/trophies.ts';
import { makeDate, parseDate } from '../../src/protocol/periods.ts';
import { parseDealEntry } from '../../src/ui/open-deal/deal-entry.ts';

const DAY_MS = 86_400_000;
const NOW = Date.now();
const SEED = '0123456789abcdef0123456789abcdef';

const OPEN = { kind: 'open', clock: { elapsedMs: 0, wallMs: NOW }, seenAt: NOW };

function deal(
  id,
  timeMs,
  { game = 'klondike', mode = 'ranked', daily, moves = null, ...marks } = {},
) {
  const unwon = marks.inProgress ? OPEN : { kind: 'left' };
  return {
    id,
    game,
    origin: daily ? { kind: 'daily', date: daily, isForStreak: !marks.late } : { kind: 'new' },
    mode: { kind: mode },
    help: marks.help ?? null,
    isBegun: !marks.untouched,
    outcome: timeMs ? { kind: 'won', timeMs, wonAt: NOW - id * DAY_MS, moves } : unwon,
    delivery: marks.refused ? { status: { kind: 'refused' } } : null,
  };
}

test.each([
  ['no wins', [], { current: 0, longest: 0 }],
  ['up to today', [8, 9, 10, 10], { current: 3, longest: 3 }],
  ['up to yesterday', [9, 8], { current: 2, longest: 2 }],
  ['with a day that is yet to come here', [9, 10, 11], { current: 2, longest: 2 }],
  ['broken', [1, 2, 3, 7, 8], { current: 0, longest: 3 }],
])('streaks: %s', (_, days, streaks) => {
  expect(streaksOf(days, 10)).toEqual(streaks);
});

test('statistics count a coached, relaxed or refused win, but take no record from it', () => {
  const deals = [
    deal(0, 90, { moves: 120 }),
    deal(1, 10, { help: 'coach', moves: 60 }),
    deal(2, 50),
    deal(3, null),
    deal(4, 71),
    deal(5, 80),
    deal(9, 5, { refused: true, moves: 50 }),
    deal(10, null, { untouched: true }),
    deal(11, 7, { mode: 'untimed', moves: 99 }),
    deal(12, 6, { mode: 'relaxed', moves: 40 }),
  ];
  expect(statisticsOf(deals)).toEqual({
    begun: 9,
    wins: 8,
    fewestMoves: 99,
    runs: { current: 3, longest: 5 },
    timesMs: [80, 71, 50, 90],
    bestMs: 50,
  });
  expect(statisticsOf([])).toMatchObject({
    bestMs: null,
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
  expect(statisticsOf(deals).runs).toEqual({ current, longest });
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
  expect(statisticsByGame(deals)).toMatchObject([
    ['klondike', { begun: 3, wins: 2 }],
    ['golf', { begun: 1, wins: 1 }],
  ]);
});

test.each([
  ['the first win', [], -Infinity],
  ['faster than the rest', [deal(1, 61), deal(2, null)], -1],
  ['an equal time', [deal(1, 60)], 0],
  ['slower', [deal(1, 48), deal(2, 55)], 12],
  ['slower only than practice', [deal(1, 5, { mode: 'practice' })], -Infinity],
  ['slower only than another game', [deal(1, 5, { game: 'freecell' })], -Infinity],
  ['slower only than a refused win', [deal(1, 5, { refused: true })], -Infinity],
])('against the best: %s', (_, others, expected) => {
  expect(msOffBest([deal(0, 60), ...others], 0)).toBe(expected);
});

test.each([{ refused: true }, { help: 'review' }, { mode: 'relaxed' }])(
  'a win with %j is no personal best',
  (flaw) => {
    expect(msOffBest([deal(0, 60, flaw)], 0)).toBeNull();
  },
);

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

test('any game’s daily deal keeps the one streak, and a late win only marks the calendar', () => {
  const deals = [
    deal(0, 60, { daily: '2027-03-03' }),
    deal(1, 60, { daily: '2027-03-02', game: 'golf' }),
    deal(2, 60, { daily: '2027-03-01', late: true }),
    deal(3, null, { daily: '2027-03-02' }),
  ];
  const { won, earned, streaks } = dailyRecordOf(deals, parseDate('2027-03-03'));
  expect([won.size, earned.size, streaks.current]).toEqual([3, 2, 2]);
});

test('a rolling mean leaves out the best and the worst, and a trend needs two of them', () => {
  const timesMs = [900, 800, 700, 600, 500, 100, 300, 400, 500, 9_000];
  expect([meanOfLast(timesMs, 5), meanOfLast(timesMs, 12)]).toEqual([400, null]);
  expect(meanOfLast([1, 1, ...timesMs], 12)).toBe(480);
  expect([trendMs(timesMs), trendMs(timesMs.slice(1))]).toEqual([-300, null]);
});

describe('trophies', () => {
  const MARCH = parseDate('2027-03-01');
  const GAMES = ['klondike', 'spider1', 'freecell', 'pyramid', 'tripeaks'];
  const dailyWins = (count, first = MARCH) =>
    Array.from({ length: count }, (_, nth) =>
      deal(nth, 60, { daily: makeDate(first + Math.floor(nth / 5)), game: GAMES[nth % 5] }),
    );
  const recordOf = (deals) => dailyRecordOf(deals, MARCH + 40);

  test.each([
    [4, undefined, 'bronze'],
    [5, 'bronze', 'silver'],
    [20, 'silver', 'gold'],
    [60, 'gold', undefined],
  ])('%i daily deals of a month, each won twice, make it %s', (wins, tier, next) => {
    const record = recordOf([...dailyWins(wins), ...dailyWins(wins)]);
    expect(trophyOf(record, MARCH)).toEqual({ month: MARCH, wins, tier, next });
  });

  test('go by the date of the deal, the latest month first', () => {
    const trophies = trophiesOf(recordOf(dailyWins(29, MARCH - 4)));
    expect(trophies.map(({ wins, tier }) => [wins, tier])).toEqual([
      [9, 'bronze'],
      [20, 'silver'],
    ]);
  });

  test('achievements are counted from the deals, and the coach earns none', () => {
    const earned = (deals) =>
      achievementsOf(deals, recordOf(deals)).flatMap(({ name, have, need }) =>
        have === need ? name : [],
      );
    expect(earned([deal(0, 60, { game: 'spider4', help: 'coach' })])).toEqual([]);
    const clean = { ...deal(0, 60, { game: 'spider4', moves: 9 }), actionCount: 9 };
    expect(earned([clean])).toEqual(['firstWin', 'noUndo', 'fourSuits']);
    const hard = { ...clean, game: 'golf', actionCount: 11, origin: { kind: 'new', sort: 'hard' } };
    expect(earned([hard])).toEqual(['firstWin', 'hardDeal']);
    expect(earned(dailyWins(30))).toEqual(['firstWin', 'inARow', 'fullDay']);
    const others = ['golf', 'yukon', 'josephine'].map((game) => deal(0, 60, { game }));
    expect(earned([...dailyWins(97), ...others])).toEqual([
      'firstWin',
      'inARow',
      'fullDay',
      'week',
      'families',
      'hundred',
    ]);
  });
});
