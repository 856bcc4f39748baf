import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rankOf } from '../../src/engine/cards.ts';
import { deal } from '../../src/engine/deal.ts';
import { GAME_IDS } from '../../src/engine/games.ts';
import { cardsHome } from '../../src/engine/home.ts';
import { legalMoves, play } from '../../src/engine/moves.ts';
import { makeAction } from '../../src/engine/notation.ts';
import { countCards, downIn } from '../../src/engine/position.ts';
import { isRefusal } from '../../src/engine/refusals.ts';
import { unseenInStock } from '../../src/engine/stock.ts';
import { stepsFrom } from '../../src/hint/building/steps.ts';
import { ChainTable } from '../../src/hint/chain-table.ts';
import { followHints, Guide } from '../../src/hint/guide.ts';
import { HintResponder } from '../../src/play/solving/hint-requests.ts';
import { keyOf } from '../../src/search/key.ts';
import { asSeen } from '../../src/search/seen.ts';
import { GAMES, positionsOf } from '../games.ts';
import { crowded, position, randomGamesOf, SEEDED } from './positions.ts';

const ROW = '9S '.repeat(10);
/** Far more than hints need to end any game. */
const MOST_HINTS = 2_000;

const word = (rules, hint) => hint && makeAction(rules, hint);
const firstHint = (rules, now) => new Guide(rules).hint(now);

/** What each press shows, until the first choice comes round. */
function choicesAt(rules, now, guide = new Guide(rules)) {
  const words = new Set();
  for (let nth = 0; words.size === nth; nth++) words.add(word(rules, guide.hint(now, nth)));
  return [...words];
}

function endOfHints(rules, start) {
  return [...followHints(rules, start)].at(-1).position;
}

describe('the first choice', () => {
  test.each([
    ['home before a turn', 'klondike', { 0: '5C | 8H', 1: '9S', w: 'AD' }, 'wD'],
    ['a turn before the waste', 'klondike', { 0: '5C | 8H', 1: '9S', w: '8D' }, '01'],
    ['the deepest column', 'klondike', { 0: '5C | 8H', 1: '9S', 2: '5D 6D | 8D' }, '21'],
    ['the waste before the stock', 'klondike', { 1: '9S', w: '8D', s: '4C' }, 'w1'],
    ['a card freed for home', 'klondike', { 0: '3S 2H', 1: '3C', S: 2 }, '01'],
    ['no idle move of a run', 'klondike', { 0: 'KS | 9S 8H', 1: 'KC | 9C' }, null],
    ['an unseen stock', 'klondike', { 0: '9S', s: '4C' }, 's'],
    ['no dead waste', 'klondike', { 0: '9S', w: '4C 5C' }, null],
    ['a waste worth turning over', 'klondike', { 0: '9S', w: '8H 5C' }, 's'],
    ['no card that turning three skips', 'klondike3', { 0: '9S', w: '8H 5C' }, null],
    ['a suit joined', 'spider2', crowded(10, { 0: '9S 8H', 1: '9H' }), '01'],
    ['a row', 'spider1', crowded(10, { s: ROW }), 's'],
    ['a run split to fill a column', 'spider1', crowded(9, { 0: '9S 8S', s: ROW }), '09'],
    ['a cell emptied', 'freecell', crowded(8, { 0: '9S', a: '8H' }, 'KD'), 'a0'],
    ['a dig for an ace', 'freecell', crowded(8, { 3: 'AH 9S 5D' }, 'KD KC'), '3a'],
    ['home before a heap', 'yukon', { 0: '5C | 8H 2C', 1: '9S', 2: '7D AD' }, '2D'],
    ['the deepest heap', 'yukon', { 0: '5C | 8H 2C', 1: '9S', 2: '5D 6D | 8D KC' }, '21x2'],
    ['a way cleared to a turn', 'yukon', { 0: '5C | 8H', 1: 'KH 9S 3D', 2: 'KD 4S' }, '12'],
    ['a card back from home', 'yukon', { 0: '9C | 2S', 1: '9D | 4S', H: 3 }, 'H1'],
    ['that card kept out', 'yukon', { 0: '9C | 2S', 1: '9D | 4S 3H', H: 2 }, '01'],
    ['no shuttling', 'yukon', { 0: '2C | 9S 8H', 1: '3C | 9C' }, null],
    ['the waste built on', 'fortythieves', crowded(10, { 3: '9H', w: '8H', s: '4C' }, 'KD'), 'w3'],
    ['a dig for home', 'fortythieves', crowded(9, { 3: 'AH 5C', w: '8H', s: '4C' }, 'KD'), '39'],
    ['a run split for home', 'fortythieves', crowded(8, { 3: 'AH 6C 5C 4C' }, 'KD'), '38x2'],
    ['no card left to turn', 'fortythieves', crowded(10, { w: '8H' }, 'KD'), null],
    ['the layout before the waste', 'pyramid', { p21: '6S', p27: '7C', w: '7H' }, '-6S7C'],
    ['a pass worth making', 'pyramid', { p21: '6S', w: '7H 2C' }, 's'],
    ['a pair that only a pass brings up', 'pyramid', { p21: '6S', w: '4H 9C' }, 's'],
    ['no idle pass', 'pyramid', { p21: '6S', w: '4H 2C' }, null],
    ['the longer chain', 'golf', { 0: '4S', 1: '8D 7C 6H', w: '5C' }, '-6H'],
    ['the card that turns one', 'tripeaks', { p18: '4S', p17: '9C |', p27: '6H', w: '5C' }, '-6H'],
    ['the stock, with no neighbour', 'golf', { 0: '9S', s: '2C', w: '5C' }, 's'],
    ['no neighbour and no stock', 'tripeaks', { p0: '9S', w: '5C' }, null],
  ])('%s', (_, game, piles, expected) => {
    const rules = GAMES[game];
    expect(word(rules, firstHint(rules, position(rules, piles)))).toBe(expected);
  });
});

test.each(['golf', 'tripeaks'])('a quick play-out of %s ends where the engine can', (game) => {
  const rules = GAMES[game];
  /** Every count of cards that can be left by taking a card whenever one fits. */
  function endsOf(now, known = new Map()) {
    const key = keyOf(rules, now);
    if (known.has(key)) return known.get(key);
    const taken = legalMoves(rules, now).map((move) => rules.afterMove(now, move));
    const next =
      taken.length > 0 ? taken : [rules.useStock(now)].filter((each) => !isRefusal(each));
    const left = countCards(now, [...rules.columns, ...rules.places]);
    const ends = next.length && left ? next.flatMap((each) => endsOf(each, known)) : [left];
    return known.set(key, [...new Set(ends)]).get(key);
  }
  let tried = 0;
  for (const start of Array.from({ length: 6 }, (_, nth) => deal(rules, `${nth}`.repeat(32)))) {
    const seen = asSeen(rules, start);
    const hidden = rules.places.flatMap((place) =>
      start.piles[place].slice(0, downIn(start, place)),
    );
    const ranks = [...hidden, ...start.piles[rules.stock].toReversed()].map(rankOf);
    for (const move of legalMoves(rules, start)) {
      const left = new ChainTable(rules, seen).playOut(move.from, ranks);
      expect(endsOf(rules.afterMove(start, move))).toContain(left);
      tried++;
    }
  }
  expect(tried).toBeGreaterThan(2);
});

describe('further presses', () => {
  test.each([
    [
      'klondike',
      { 0: '5C | 8H', 1: '9S', 2: '7D | AD', 3: 'QS', w: 'JH', s: '4C' },
      ['2D', '01', 'w3', 's'],
    ],
    ['klondike', { 0: '9S', w: '8H 5C' }, ['s']],
    ['golf', { 0: '4S', 1: '8D 7C 6H', w: '5C', s: '2C' }, ['-6H', '-4S', 's']],
    ['pyramid', { p21: '6S', p27: '7C', w: '2H' }, ['-6S7C']],
  ])('go through the choices in order, and round: %s %j', (game, piles, expected) => {
    const rules = GAMES[game];
    const now = position(rules, piles);
    expect(choicesAt(rules, now)).toEqual(expected);
    expect(word(rules, new Guide(rules).hint(now, expected.length))).toBe(expected[0]);
  });
});

describe('games that were once given up', () => {
  test('FreeCell ms-75, with four cells free, is won', () => {
    const words = '41 34 13x2 61 60 62 36x3 37 35 47x2 4a 43 41 41 a4'.split(' ');
    const start = positionsOf('freecell', 'ms-75', words).at(-1);
    expect(GAMES.freecell.isWon(endOfHints(GAMES.freecell, start))).toBe(true);
  });

  test('a one-suit Spider that ended with six empty columns is won', () => {
    const start = deal(GAMES.spider1, 'ec6ef230f1828039ee794566b9c58adc');
    expect(GAMES.spider1.isWon(endOfHints(GAMES.spider1, start))).toBe(true);
  });

  test('so is the position in which it ended', () => {
    const start = position(GAMES.spider1, {
      0: '4S 3S 2S AS 8S 7S 6S',
      3: '4S 3S JS TS',
      5: 'KS 9S | 5S QS 2S AS',
      7: 'KS QS JS TS 9S 8S 7S 6S 5S',
    });
    expect(cardsHome(GAMES.spider1, endOfHints(GAMES.spider1, start))).toBe(26);
  });
});

test('a card stays out if the only way on would be to bring it back from home', () => {
  const { yukon } = GAMES;
  const start = position(yukon, { 0: '9C | 2S', 1: '9D | 4S 3H', H: 2 });
  expect(choicesAt(yukon, start)).toEqual(['01']);
});

test('a Spider run stays out while the stock needs its cards to be dealt onto', () => {
  const { spider1 } = GAMES;
  const piles = { 0: 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S', 1: 'AS', 2: '9S 4S' };
  expect(word(spider1, firstHint(spider1, position(spider1, piles)))).toBe('10');
  const hints = [...followHints(spider1, position(spider1, { ...piles, s: ROW }))];
  expect(hints.map(({ hint }) => hint)).toContain('stock');
});

describe('with nothing to offer', () => {
  const RUN = 'KS QS JS TS 9S 8S 7S 6S';
  test.each([
    ['a proof says that the game is lost', 'klondike', { 0: '2C | 9S 8H', 1: '3C | 9C' }, 'lost'],
    ['too many arrangements prove nothing', 'spider1', { 0: RUN, 1: RUN, 2: RUN }, 'none'],
  ])('%s', async (_, game, piles, kind) => {
    const request = { game, position: position(GAMES[game], piles) };
    const responder = new HintResponder();
    expect(await responder.answer({ ...request, nth: 0 })).toEqual({ kind });
    expect(await responder.answer({ ...request, nth: null })).toEqual({ kind });
  });
});

test('a later choice is led on from, and never sent straight back', () => {
  const rules = GAMES.freecell;
  const start = deal(rules, 'ms-4');
  const choices = choicesAt(rules, start);
  expect(choices.length).toBeGreaterThan(2);
  choices.forEach((_, nth) => {
    const guide = new Guide(rules);
    const next = play(rules, start, guide.hint(start, nth));
    expect(keyOf(rules, play(rules, next, guide.hint(next)))).not.toBe(keyOf(rules, start));
  });
});

function sampleOf(game) {
  const played = fc.sample(randomGamesOf(game), { ...SEEDED, numRuns: 3 });
  const lines = played.flatMap((each) => each.lines.filter((_, index) => index % 20 === 0));
  return { played, positions: lines.map((line) => line.position) };
}

describe.each(GAME_IDS)('%s', (game) => {
  const rules = GAMES[game];
  const { played, positions } = sampleOf(game);

  function expectToEnd(start) {
    const guide = new Guide(rules);
    const seen = new Set();
    let now = start;
    for (let hint = guide.hint(now); hint; hint = guide.hint(now)) {
      now = play(rules, now, hint);
      expect(isRefusal(now)).toBe(false);
      // Pyramid's passes are counted, so a later one is another position.
      const passes = Number.isFinite(rules.turnOverLimit) ? now.turnOvers : now.turnOvers > 0;
      const key = JSON.stringify([now.piles, now.down, passes]);
      expect(seen.has(key)).toBe(false);
      expect(seen.add(key).size).toBeLessThan(MOST_HINTS);
    }
  }

  test('hints are legal, come to an end, and never return to a position', () => {
    for (const { line } of played) expectToEnd(line.position);
  });

  test('the choices are legal, and the same however the unseen cards lie', () => {
    const orders = fc.shuffledSubarray([...rules.deck], { minLength: rules.deck.length });
    const shuffles = fc.sample(orders, { ...SEEDED, numRuns: positions.length });
    positions.forEach((now, nth) => {
      const unseen = (pile) =>
        pile === rules.stock ? unseenInStock(rules, now) : downIn(now, pile);
      const hidden = now.piles.flatMap((cards, pile) => cards.slice(0, unseen(pile)));
      const shuffled = shuffles[nth].filter((card) => hidden.includes(card));
      const piles = now.piles.map((cards, pile) =>
        cards.map((card, index) => (index < unseen(pile) ? shuffled.pop() : card)),
      );
      const guide = new Guide(rules);
      const choices = choicesAt(rules, now, guide);
      expect(choicesAt(rules, { ...now, piles })).toEqual(choices);
      for (const hint of choices.map((_, index) => guide.hint(now, index)).filter(Boolean)) {
        expect(isRefusal(play(rules, now, hint))).toBe(false);
      }
    });
  });
});

describe.each(GAME_IDS.filter((game) => GAMES[game].foundations.length > 0))('%s', (game) => {
  const rules = GAMES[game];
  const { positions } = sampleOf(game);

  test('a card home comes first, and then a move that turns a card', () => {
    const rank = (now, next) =>
      cardsHome(rules, next) > cardsHome(rules, now) ? 2 : Number(next.down !== now.down);
    for (const now of positions) {
      const ranks = legalMoves(rules, now).map((move) => rank(now, rules.afterMove(now, move)));
      if (!ranks.some(Boolean)) continue;
      expect(rank(now, play(rules, now, firstHint(rules, now)))).toBe(Math.max(...ranks));
    }
  });

  test('the search leaves out no arrangement that a legal move reaches', () => {
    for (const now of positions) {
      const keys = (all) => new Set([now, ...all].map((each) => keyOf(rules, each)));
      const moves = stepsFrom(rules, now, true).filter((step) => step.play !== 'stock');
      expect(keys(moves.map((step) => step.position))).toEqual(
        keys(legalMoves(rules, now).map((move) => rules.afterMove(now, move))),
      );
    }
  });
});
