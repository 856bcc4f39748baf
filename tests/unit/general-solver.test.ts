// `ENDGAMES` and `PLAIN_POSITIONS` make the run longer.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCard, rankOf, SUIT_SIZE, suitOf } from '../../src/engine/cards.ts';
import { compile } from '../../src/engine/compile.ts';
import { deal } from '../../src/engine/deal.ts';
import { GAME_IDS } from '../../src/engine/games.ts';
import { shuffle } from '../../src/engine/shuffle.ts';
import { fittedOf } from '../../src/search/fitted.ts';
import { isLostToLastRows } from '../../src/solver/general/last-rows.ts';
import { GeneralSearch } from '../../src/solver/general/search.ts';
import { NodeBudget } from '../../src/solver/node-budget.ts';
import { afterTurns, comingUp } from '../../src/solver/talon.ts';
import { GAMES } from '../games.ts';
import { between, choices, confirm, wander } from './plain-search.ts';
import { randomGamesOf, SEEDED, seeds } from './positions.ts';

const ENDGAMES = Number(process.env.ENDGAMES ?? 80);
const LEAST_OF_EACH = 2;
const COLUMNS = 3;

/** The same rules on three columns and one cell, where a few cards can be lost and every move counts. */
function narrowed({ id, declared }) {
  if (declared.kind === 'clearing') return GAMES[id];
  const cells = Math.min(1, declared.cells ?? 0);
  return compile(id, { ...declared, columns: Array(COLUMNS).fill(1), cells });
}

/** Puts all but about `count` cards home, and gives those that are out. */
function sendHome(rules, piles, shuffled, count) {
  const first = rules.wraps ? rankOf(shuffled[0]) : 1;
  const heightOf = (card) => (rankOf(card) - first + SUIT_SIZE) % SUIT_SIZE;
  const suitRun = (card) => Math.floor(card / SUIT_SIZE);
  const runsOut = [...new Set(shuffled.map(suitRun))].slice(0, count > 12 ? 2 : 1);
  const lowest = SUIT_SIZE - Math.ceil((count * SUIT_SIZE) / rules.deck.length);
  const isOut = (card) =>
    rules.hasFinish
      ? heightOf(card) >= lowest + (shuffled[suitRun(card)] % 4) - 1
      : runsOut.includes(suitRun(card));
  for (const card of rules.deck.toSorted((a, b) => heightOf(a) - heightOf(b))) {
    const homes = rules.foundationsBySuit[suitOf(card)];
    if (!isOut(card)) piles[homes[Math.floor(card / 52) % homes.length]].push(card);
  }
  // Whole runs are mostly made already, or none could be finished on so few columns.
  const inOrder = rules.deck.filter(isOut).reverse();
  const cuts = inOrder.filter((card, index) => index === 0 || shuffled.indexOf(card) % 5 < 2);
  const groups = cuts.map((card, at) =>
    inOrder.slice(
      inOrder.indexOf(card),
      cuts[at + 1] === undefined ? undefined : inOrder.indexOf(cuts[at + 1]),
    ),
  );
  const byChance = (a, b) => shuffled.indexOf(a[0]) - shuffled.indexOf(b[0]);
  return rules.hasFinish ? shuffled.filter(isOut).map((card) => [card]) : groups.sort(byChance);
}

const buildingEndgames = (rules) =>
  fc
    .tuple(
      fc.noBias(seeds),
      between(10, rules.deck.length > 52 && rules.hasFinish ? 32 : 24),
      between(0, 7),
      between(0, 2),
      choices(0, 4),
    )
    .map(([seed, count, inStock, hidden, moves]) => {
      const piles = rules.specs.map(() => []);
      const groups = sendHome(rules, piles, shuffle(rules.deck, seed), count);
      const takeSome = (pile, most) => piles[pile]?.push(...groups.splice(0, most).flat());
      takeSome(rules.stock, Math.min(inStock, groups.length - COLUMNS - 2));
      takeSome(rules.reserve, hidden);
      for (const [index, group] of groups.entries()) piles[index % COLUMNS].push(...group);
      const mayHide = (pile) => GAMES[rules.id].dealtDown.some(Boolean) && pile < COLUMNS;
      const down = piles.map((cards, pile) => {
        const allButTop = Math.max(0, cards.length - 1);
        if (pile === rules.reserve) return allButTop;
        return mayHide(pile) && !rules.wraps ? Math.min(hidden, allButTop) : 0;
      });
      const turnOvers = Number.isFinite(rules.turnOverLimit)
        ? Math.min(hidden, rules.turnOverLimit)
        : 0;
      return wander(rules, { piles, down, turnOvers }, moves);
    });

/** A few cards of the ranks that go together, with the rest taken. */
const clearingEndgames = (rules) =>
  fc
    .tuple(fc.noBias(seeds), between(3, 12), between(0, 2), choices(0, 2))
    .map(([seed, inLayout, inStock, moves]) => {
      const { takes } = rules.declared;
      const ranks = takes === 'thirteen' ? [1, 6, 7, 12, 13] : [12, 13, 1, 2, 3];
      const shuffled = shuffle(rules.deck, seed);
      const out = shuffled.filter((card) => ranks.includes(rankOf(card)));
      const piles = rules.specs.map(() => []);
      const layout = rules.places.length > 0 ? rules.places : rules.columns.slice(0, 4);
      if (rules.declared.startsWaste) piles[rules.waste].push(out.pop());
      for (let index = 0; index < inLayout; index++)
        piles[layout[index % layout.length]].push(out.pop());
      piles[rules.stock]?.push(...out.splice(0, takes === 'outranked' ? 20 : 3 * inStock));
      piles[rules.discard]?.push(...shuffled.filter((card) => !piles.flat().includes(card)));
      return wander(rules, { piles, down: piles.map(() => 0), turnOvers: 0 }, moves);
    });

test.each(GAME_IDS)('%s: a plain search finds no win that the general one rules out', (game) => {
  const rules = narrowed(GAMES[game]);
  const endgames = rules.declared.kind === 'building' ? buildingEndgames : clearingEndgames;
  const starts = fc.sample(endgames(rules), { ...SEEDED, numRuns: ENDGAMES });
  const confirmed = confirm(rules, starts, (start) =>
    new GeneralSearch(rules, fittedOf(game).solver, start).run(new NodeBudget({ nodes: 1_000 })),
  );
  expect(confirmed.won).toBeGreaterThan(LEAST_OF_EACH);
  expect(confirmed.impossible).toBeGreaterThan(LEAST_OF_EACH);
});

test.each([
  ['2C 3D 4H 5S', true],
  ['AC AD AH AS', false],
  ['2C 3C 4H 5S', false],
  ['2C 3D 4H 5S  6H 7H 8D 9S', true],
  ['2C 3D 4H 5S  6H 7H 8C 9S', false],
])('Aces Up with the last rows %s is known to be lost: %s', (rows, isLost) => {
  const rules = GAMES.acesup;
  const start = deal(rules, '0'.repeat(32));
  const stock = rows.split(/ +/).map(parseCard).reverse();
  const position = { ...start, piles: start.piles.with(rules.stock, stock) };
  expect(isLostToLastRows(rules, position)).toBe(isLost);
});

test.each(GAME_IDS.filter((game) => GAMES[game].turnOverLimit > 0))(
  '%s: the cards said to come up are all that turning brings',
  (game) => {
    const rules = GAMES[game];
    const played = fc.sample(randomGamesOf(game), { ...SEEDED, numRuns: 4 });
    for (const { position } of played.flatMap(({ lines }) =>
      lines.filter((_, at) => at % 7 === 0),
    )) {
      const turned = [position];
      while (turned.length < 200 && !('refused' in rules.useStock(turned.at(-1)))) {
        turned.push(rules.useStock(turned.at(-1)));
      }
      const tops = turned.map(({ piles }) => piles[rules.waste].at(-1));
      const firsts = tops.flatMap((card, turns) =>
        turns > 0 && card !== undefined && tops.indexOf(card) === turns ? [{ turns, card }] : [],
      );
      expect(comingUp(rules, position)).toEqual(firsts);
      for (const { turns } of firsts) {
        expect(afterTurns(rules, position, turns)).toEqual(turned[turns]);
      }
    }
  },
);
