import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Analysis } from '../../src/play/review/analysis.ts';
import { Bounds } from '../../src/play/review/bounds.ts';
import { longestPauses, standingAfter, triesOf } from '../../src/play/review/log.ts';
import { findPoint, partingPoints, reasonAt, tryPoints } from '../../src/play/review/points.ts';
import { answer } from '../../src/play/solving/requests.ts';
import { solve } from '../../src/solver/solve.ts';
import { carelessGame } from '../careless-play.ts';
import { GAMES, positionsOf } from '../games.ts';
import { winnable, wonReplay } from '../vectors.ts';
import { SEEDED } from './positions.ts';

const ONE_FOR_EACH_SOLVER =
  'klondike3 spider1 freecell pyramid golf yukon fortythieves easthaven'.split(' ');
const QUICK = { line: 60_000, position: 8_000 };

function logOf(text) {
  const words = Array.isArray(text) ? text : text.split(' ').filter(Boolean);
  return { words, times: words.map((_, step) => (step + 1) * 500) };
}

function analysisOf(game, seed, words, effort = QUICK, ask = answer) {
  const tries = triesOf(logOf(words));
  const analysis = new Analysis({ ask, stop() {} }, GAMES[game], { seed, tries }, effort);
  return { analysis, tries };
}

async function analyse(...given) {
  const { analysis, tries } = analysisOf(...given);
  await analysis.run();
  return { ...analysis.findings.value, attempts: tries };
}

const wins = (game, seed, words) => GAMES[game].isWon(positionsOf(game, seed, words).at(-1));
const seedsOf = (game, result) =>
  winnable.filter((each) => each.game === game && each.result === result).map(({ seed }) => seed);

/** A game of Golf on a winnable deal, which a move after the fifth has lost. */
async function lostGolf() {
  for (const seed of seedsOf('golf', 'won')) {
    const words = carelessGame(GAMES.golf, seed);
    const results = positionsOf('golf', seed, words).map(
      (position) => solve(GAMES.golf, position, { nodes: Infinity }).result,
    );
    const lostAt = results.indexOf('impossible');
    if (lostAt > 5) return { seed, words, lostAt };
  }
}
const AMPLE = { line: Infinity, position: Infinity };
const golf = await lostGolf();

describe('a log', () => {
  test.each([
    ['no move', '', [['', 0]]],
    ['undone moves', 'a b u c d u e', [['a c e', 0]]],
    ['undos at its end', 'a b c u u', [['a b c', 2]]],
    ['a change of mind at the deal', 'a b u u c', [['c', 0]]],
    ['a Restart at its end', 'a b c d e u u u u u', [['a b c d e', 5]]],
    [
      'a Restart',
      'a b c d x u e u u u u u g h',
      [
        ['a b c d e', 5],
        ['g h', 0],
      ],
    ],
  ])('with %s has these tries', (_, words, expected) => {
    const tries = triesOf(logOf(words));
    expect(tries.map((each) => [each.words.join(' '), each.takenBack])).toEqual(expected);
  });

  test('with many Restarts gives the two longest earlier tries, in order, and the last', () => {
    const restarted = (moves) => `${'s '.repeat(moves)}${'u '.repeat(moves)}`;
    const tries = triesOf(logOf(`${[7, 5, 9, 6].map(restarted).join('')}s`));
    expect(tries.map(({ number, words }) => `${number}:${words.length}`)).toEqual([
      '1:7',
      '3:9',
      '5:1',
    ]);
  });

  test('keeps the time of each move that stands', () => {
    expect(standingAfter(logOf('a b u c d'), 4)).toEqual({ words: ['a', 'c'], times: [500, 2000] });
  });

  test('has its three longest pauses found, the one at the deal too, and none under a second', () => {
    const times = [4_000, 4_500, 13_500, 15_500, 18_500];
    expect(longestPauses({ times })).toEqual([
      { step: 2, startMs: 4_500, lengthMs: 9_000 },
      { step: 0, startMs: 0, lengthMs: 4_000 },
      { step: 4, startMs: 15_500, lengthMs: 3_000 },
    ]);
    expect(longestPauses({ times: [999, 1_500] })).toEqual([]);
  });
});

test('halving claims only what it was told, and finds the losing move if all can be decided', () => {
  const lines = fc.record({
    moves: fc.nat(300),
    lostAt: fc.nat(320),
    undecided: fc.oneof(fc.constant([0, 0]), fc.tuple(fc.nat(300), fc.nat(300))),
  });
  const property = fc.property(lines, ({ moves, lostAt, undecided: [from, to] }) => {
    const resultAt = (at) => {
      if (at >= from && at < to) return 'unknown';
      return at < lostAt ? 'won' : 'impossible';
    };
    const bounds = new Bounds(moves);
    const asked = [];
    for (let at = bounds.next(); at !== null && asked.length < 99; at = bounds.next()) {
      asked.push(at);
      bounds.record(at, resultAt(at));
    }
    expect(asked.length).toBeLessThanOrEqual(22);
    expect(new Set(asked).size).toBe(asked.length);
    if (bounds.winnableTo >= 0) expect(resultAt(bounds.winnableTo)).toBe('won');
    if (bounds.lostAt !== null) expect(resultAt(bounds.lostAt)).toBe('impossible');
    if (from < to) return;
    expect(bounds.isExact).toBe(true);
    expect(bounds.lostAt).toBe(lostAt > moves ? null : lostAt);
  });
  fc.assert(property, { ...SEEDED, numRuns: 500 });
});

test('a win that is found just past undecided positions counts', () => {
  const bounds = new Bounds(20);
  for (let at = bounds.next(); at !== null; at = bounds.next())
    bounds.record(at, at <= 13 || at === 17 ? 'won' : 'unknown');
  expect(bounds.winnableTo).toBe(17);
});

test('a try’s points come in the order of the game', () => {
  const [attempt] = triesOf({ words: ['s', 's', 's'], times: [1, 2, 3] });
  const kept = { words: ['01'], reasons: [] };
  const points = tryPoints(attempt, { winnableTo: 1, lostAt: 3, kept, isSettled: true });
  expect(points.map(({ name }) => name)).toEqual(['winnable-1', 'kept-1', 'lost-1']);
});

// The analysis itself knows no game.
describe.each(ONE_FOR_EACH_SOLVER)('%s', (game) => {
  const rules = GAMES[game];

  test('a careless game has proof for each claim, and lines that the engine wins with', async () => {
    let keptLines = 0;
    const lost = [wonReplay(game).seed, ...seedsOf(game, 'won').slice(0, 6)]
      .map((seed) => ({ seed, words: carelessGame(rules, seed, 70) }))
      .filter(({ seed, words }) => !wins(game, seed, words));
    for (const { seed, words } of lost.slice(0, 2)) {
      const { deal, coach, tries, attempts } = await analyse(game, seed, words);
      const [{ winnableTo, lostAt, kept }] = tries;
      expect(deal).not.toBe('impossible');
      if (lostAt !== null) {
        const position = positionsOf(game, seed, words)[lostAt];
        expect(solve(rules, position, { nodes: QUICK.line }).result).toBe('impossible');
      }
      const points = [
        ...tryPoints(attempts[0], tries[0]),
        ...(coach ? partingPoints(attempts[0], coach) : []),
      ];
      for (const { kind, log, step } of points) {
        expect(log.words.slice(0, step)).toEqual(words.slice(0, step));
        expect(log.times).toHaveLength(log.words.length);
        if (kind === 'kept' || kind === 'coach') expect(wins(game, seed, log.words)).toBe(true);
        if (kind === 'losing-move') expect([winnableTo, lostAt]).toEqual([step, step + 1]);
      }
      if (winnableTo < 0) continue;
      expect(kept.words[0]).not.toBe(words[winnableTo]);
      expect(kept.reasons).toHaveLength(kept.words.length);
      const line = points.find(({ kind }) => kind === 'kept');
      const reasons = line.log.words.map((_, step) => reasonAt(line, step));
      expect(reasons).toEqual([...Array(winnableTo), ...kept.reasons]);
      keptLines++;
    }
    expect(keptLines).toBeGreaterThan(0);
  });

  test('a won game is its own proof, even where the solver finds nothing', async () => {
    const { seed, actions } = wonReplay(game);
    const findings = await analyse(game, seed, actions, { line: 0, position: 0 });
    expect(findings).toMatchObject({ status: 'done', deal: 'won', coach: null });
  });
});

describe('a lost game of Golf', () => {
  const { seed, words, lostAt } = golf;

  test('has the move named that solving every position finds', async () => {
    const { tries, attempts, status } = await analyse('golf', seed, words, AMPLE);
    expect(status).toBe('done');
    expect(tryPoints(attempts[0], tries[0])).toMatchObject([
      { name: 'losing-move-1', step: lostAt - 1 },
      { name: 'kept-1', step: lostAt - 1, isInstead: true },
    ]);
  });

  test('is judged alike with undone moves in it, and before a Restart', async () => {
    const dithering = words.flatMap((word) => [word, 'u', word]);
    const restarted = [...dithering, ...words.map(() => 'u'), words[0]];
    const { tries } = await analyse('golf', seed, restarted, AMPLE);
    expect(tries).toMatchObject([
      { winnableTo: lostAt - 1, lostAt },
      { winnableTo: 1, lostAt: null },
    ]);
  });

  test('blames no move on too small a budget, and does after thinking longer', async () => {
    const { analysis, tries } = analysisOf('golf', seed, words, { line: 5, position: 5 });
    const kinds = () =>
      tryPoints(tries[0], analysis.findings.value.tries[0]).map(({ kind }) => kind);
    await analysis.run();
    expect(analysis.findings.value).toMatchObject({ status: 'undecided', deal: 'unknown' });
    expect(kinds()).toEqual(['lost']);
    await analysis.thinkLonger();
    expect(analysis.findings.value).toMatchObject({ status: 'done', deal: 'won' });
    expect(kinds()).toEqual(['losing-move', 'kept']);
  });

  test('names the move after which it found no win, as a judgement, where it has no proof', async () => {
    const unproved = async (request) => {
      const found = await answer(request);
      return found.result === 'impossible' ? { ...found, result: 'unknown' } : found;
    };
    const { tries, attempts } = await analyse('golf', seed, words, AMPLE, unproved);
    expect(tryPoints(attempts[0], tries[0])).toMatchObject([
      { name: 'winnable-1', step: lostAt - 1, isLastFound: true },
      { name: 'kept-1', isInstead: false },
    ]);
  });

  test('shows what it has as it goes, and asks nothing twice after a stop or a failure', async () => {
    const asked = [];
    const { analysis, tries } = analysisOf('golf', seed, words, AMPLE, async (request) => {
      asked.push(`${request.kind} ${request.position.piles.join('|')}`);
      if (asked.length === 2) analysis.stop();
      return asked.length === 2 || asked.length === 3 ? null : answer(request);
    });
    const review = { ...logOf(words), tries, pauses: [] };
    const find = () => findPoint(review, analysis.findings.value, 'losing-move-1');
    await analysis.run();
    expect(analysis.findings.value).toMatchObject({ status: 'thinking', deal: 'won' });
    expect(find()).toBeUndefined();
    await analysis.run();
    expect(analysis.findings.value.status).toBe('unavailable');
    await analysis.run();
    expect(find().step).toBe(lostAt - 1);
    // Only the question that got no answer came again, twice.
    expect(new Set(asked).size).toBe(asked.length - 2);
  });
});

test('a deal that cannot be won blames no move', async () => {
  const [seed] = seedsOf('golf', 'impossible');
  const words = carelessGame(GAMES.golf, seed);
  const { deal, coach, tries, attempts } = await analyse('golf', seed, words, AMPLE);
  expect([deal, coach]).toEqual(['impossible', null]);
  expect(tryPoints(attempts[0], tries[0])).toEqual([]);
});
