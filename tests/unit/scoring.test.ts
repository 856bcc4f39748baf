import { expect, test } from 'vitest';
import { followLog } from '../../src/engine/follow-log.ts';
import { Scorer } from '../../src/engine/scoring.ts';
import { GAMES } from '../games.ts';
import { wonReplay } from '../vectors.ts';

/** At the deal, and after each action. */
function tallies(game, seed, words) {
  const scorer = new Scorer(GAMES[game]);
  return followLog(GAMES[game], seed, words).map((line) => scorer.tally(line));
}

function won(game) {
  const { seed, actions } = wonReplay(game);
  const words = actions.split(' ');
  const scores = tallies(game, seed, words).map(({ score }) => score);
  return { seed, words, scores, draws: words.filter((word) => word === 's').length };
}

test.each(Object.keys(GAMES))('in %s, Undo takes back the move and its points', (game) => {
  const { seed, words } = won(game);
  const played = words.slice(0, 20);
  const all = tallies(game, seed, [...played, ...played.map(() => 'u')]);
  expect(all[20].moves).toBe(20);
  expect(all).toEqual([...all].reverse());
});

test.each(['klondike', 'klondike3', 'yukon'])('%s has the standard scoring', (game) => {
  const { seed, words, scores } = won(game);
  const lines = followLog(GAMES[game], seed, words);
  const hidden = (at) => lines[at].position.down.reduce((sum, count) => sum + count);
  const points = [
    [/^.[CDHS]$/, 10],
    [/^w\d$/, 5],
    [/^[CDHS]\d$/, -15],
    [/^\d\d/, 0],
  ];
  for (const [at, word] of words.entries()) {
    const plain = points.find(([form]) => form.test(word))?.[1];
    if (plain === undefined) continue;
    const turned = hidden(at) - hidden(at + 1);
    expect(scores[at + 1], word).toBe(Math.max(0, scores[at] + plain + 5 * turned));
  }
  expect(scores.at(-1)).toBeGreaterThan(300);
});

test.each([
  ['klondike', [100, 100, 100, 100]],
  ['klondike3', [0, 0, 20, 20]],
])('turning the waste of %s over costs %j, down to nothing', (game, costs) => {
  const { seed, words } = won(game);
  // The last position that has a stock to go through, and so points to lose.
  const rules = GAMES[game];
  const hasStock = ({ position }) =>
    position.turnOvers === 0 && position.piles[rules.stock].length > 0;
  const start = followLog(rules, seed, words).findLastIndex(hasStock);
  const log = [...words.slice(0, start), ...Array(110).fill('s')];
  const [lines, all] = [followLog(rules, seed, log), tallies(game, seed, log)];
  let expected = all[start].score;
  expect(expected).toBeGreaterThan(0);
  for (const [turned, cost] of costs.entries()) {
    expected = Math.max(0, expected - cost);
    expect(all[lines.findIndex(({ position }) => position.turnOvers > turned)].score).toBe(
      expected,
    );
  }
});

test('Spider starts at 500, loses one a move and gains 100 a run', () => {
  const { words, scores } = won('spider2');
  expect([scores[0], scores.at(-1)]).toEqual([500, 1_300 - words.length]);
});

test('TriPeaks scores its chains and peaks, less its draws', () => {
  const { words, scores, draws } = won('tripeaks');
  const chains = words
    .map((word) => word[0])
    .join('')
    .split('s');
  const points = chains.reduce((sum, { length }) => sum + (length * (length + 1)) / 2, 0);
  expect(scores.at(-1)).toBe(points + 60 - 5 * draws);
});

test('Golf counts down from 35, and goes under for the stock that is left', () => {
  const { scores, draws } = won('golf');
  expect([scores[0], scores.at(-2), scores.at(-1)]).toEqual([35, 1, draws - 16]);
});

test('FreeCell has no score', () => {
  expect(won('freecell').scores.at(-1)).toBeNull();
});
