import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cardName, RANKS } from '../../src/engine/cards.ts';
import { GAMES } from '../../src/engine/games.ts';
import { advance, followLog } from '../../src/engine/log.ts';
import { canFinish, isWon, legalMoves, play } from '../../src/engine/moves.ts';
import { makeAction, parseAction } from '../../src/engine/notation.ts';
import { cardsHome, cardsIn } from '../../src/engine/position.ts';
import { isRefusal } from '../../src/engine/rules.ts';
import { replays } from '../vectors.ts';
import { crowded, position, randomGames, SEEDED } from './positions.ts';

const outcome = (game, piles, word) => play(GAMES[game], position(piles), parseAction(word));
const DOWN_TO_TWO = 'QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S';

test.each([
  ['klondike', { 0: '9H', 1: 'TD' }, '01', 'wrong-colour'],
  ['klondike', { 0: '8H', 1: 'TS' }, '01', 'wrong-rank'],
  ['klondike', { 0: '9H | 8S', 1: 'TS' }, '01x2', 'face-down'],
  ['klondike', { 0: '3H', H: 1 }, '0H', 'not-next-home'],
  ['klondike', { 0: '2H AS', H: 1 }, '0Hx2', 'one-card-only'],
  ['freecell', { 0: '3S', H: 2 }, 'H0', 'stays-home'],
  ['freecell', { 0: '3S', a: '4S' }, '0a', 'cell-full'],
  ['freecell', { 0: '9H 3S', 1: 'TS' }, '01x2', 'not-a-run'],
  ['spider1', { 0: 'AS' }, '0S', 'runs-go-home'],
  ['spider1', crowded(9, { 0: '5S 4S', s: DOWN_TO_TWO }), 's', 'empty-column'],
  ['spider1', crowded(9, { s: DOWN_TO_TWO }), 's', 'too-few-cards'],
])('%s refuses %j %s as %s', (game, piles, word, refused) => {
  expect(outcome(game, piles, word)).toEqual({ refused });
});

test('every empty Klondike column takes a king and no other rank', () => {
  for (const column of GAMES.klondike.columns) {
    const taken = [...RANKS].filter(
      (rank) => !isRefusal(outcome('klondike', { w: `${rank}H` }, `w${column}`)),
    );
    expect(taken).toEqual(['K']);
  }
});

describe('a Spider run', () => {
  test('stays while its king is face down', () => {
    expect(cardsHome(outcome('spider1', { 0: `KS | ${DOWN_TO_TWO}`, 1: 'AS' }, '10'))).toBe(0);
  });

  test('goes home when a dealt row completes it, and turns the card beneath', () => {
    const piles = crowded(10, { 3: `5S | KS ${DOWN_TO_TWO}`, s: 'AS '.repeat(10) });
    const after = outcome('spider1', piles, 's');
    expect(cardsHome(after)).toBe(13);
    expect(cardsIn(after, 3).map(cardName)).toEqual(['5S']);
    expect(after.down[3]).toBe(0);
  });
});

describe("FreeCell's run limit", () => {
  const RUN = 'QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H'.split(' ');

  /** Whether single-card moves alone can carry column 0's run to column 1. */
  function carriedSingly(start, count) {
    const goal = cardsIn(start, 1).length + count;
    const seen = new Set();
    const queue = [start];
    for (const each of queue) {
      if (cardsIn(each, 1).length === goal) return true;
      for (const move of legalMoves(GAMES.freecell, each).filter((one) => one.count === 1)) {
        if (cardName(cardsIn(each, move.from).at(-1))[0] === 'K') continue;
        const next = play(GAMES.freecell, each, move);
        const key = next.piles.join('|');
        if (!seen.has(key)) queue.push(next);
        seen.add(key);
      }
    }
    return false;
  }

  const cases = [0, 1, 2].flatMap((cells) =>
    [0, 1].flatMap((columns) => [false, true].map((toEmpty) => ({ cells, columns, toEmpty }))),
  );
  test.each(cases)('is what single moves carry: %j', ({ cells, columns, toEmpty }) => {
    const limit = (cells + 1) * 2 ** columns;
    const start = (count) => {
      const full = Object.fromEntries([...'abcd'.slice(cells)].map((cell) => [cell, 'KD']));
      const run = { 0: `KD ${RUN.slice(0, count).join(' ')}`, 1: toEmpty ? '' : 'KS' };
      return position({ ...crowded(8 - columns, run, 'KD'), ...full });
    };
    const move = (count) => play(GAMES.freecell, start(count), { from: 0, to: 1, count });
    expect(isRefusal(move(limit))).toBe(false);
    expect(carriedSingly(start(limit), limit)).toBe(true);
    expect(move(limit + 1)).toEqual({ refused: 'run-too-long', limit });
    expect(carriedSingly(start(limit + 1), limit + 1)).toBe(false);
  });
});

test('no card is lost or doubled', () => {
  const byNumber = (a, b) => a - b;
  const property = fc.property(randomGames, ({ rules, lines }) => {
    const deck = rules.deck.toSorted(byNumber).join();
    for (const line of lines) expect(line.position.piles.flat().sort(byNumber).join()).toBe(deck);
  });
  fc.assert(property, SEEDED);
});

test('any action and then Undo restores the position', () => {
  const property = fc.property(randomGames, ({ rules, line }) => {
    const before = structuredClone(line.position);
    for (const action of ['stock', ...legalMoves(rules, line.position)]) {
      expect(parseAction(makeAction(action))).toEqual(action);
      const next = advance(rules, line, action);
      if (isRefusal(next) || isWon(rules, next.position)) continue;
      expect(advance(rules, next, 'undo').position).toEqual(before);
    }
  });
  fc.assert(property, SEEDED);
});

test('an offered Finish wins, from each position of the known wins and one move aside', () => {
  let offers = 0;
  for (const { game, seed, actions } of replays.filter((replay) => replay.expect.ok)) {
    const rules = GAMES[game];
    for (const line of followLog(game, seed, actions.split(' ')).slice(-45)) {
      const aside = legalMoves(rules, line.position).map((m) => play(rules, line.position, m));
      for (const each of [line.position, ...aside].filter((one) => canFinish(rules, one))) {
        expect(cardsHome(play(rules, each, 'finish'))).toBe(52);
        offers++;
      }
    }
  }
  expect(offers).toBeGreaterThan(500);
});
