// Hint for Golf and its relatives: it deals the unseen cards at random many times, plays each deal
// out after each move, and prefers the move that does best.
import { rankOf } from '../engine/cards.ts';
import type { Move } from '../engine/notation.ts';
import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { ChainTable } from './chain-table.ts';

/** Some 15 ms, in steps of a `ChainTable`. */
const MOST_STEPS = 400_000;
const MOST_DEALS = 2_000;
/** Wins are too rare to go by alone, so a loss counts too, and keeps this share of its worth for each card that is left. */
const NEAR_MISS = 0.7;

/** The same orders on every device, since it starts from one number and uses only whole ones. */
function* shufflesOf(ranks: number[]): Generator<number[], never> {
  for (let chance = 1; ; ) {
    for (let last = ranks.length - 1; last > 0; last--) {
      chance = (Math.imul(chance, 1_664_525) + 1_013_904_223) | 0;
      const other = ((chance >>> 8) * (last + 1)) >>> 24;
      [ranks[last], ranks[other]] = [ranks[other] as number, ranks[last] as number];
    }
    yield ranks;
  }
}

/** Not `**`, whose last digits differ between browsers. */
function worthOf(cardsLeft: number): number {
  return cardsLeft === 0 ? 1 : NEAR_MISS * worthOf(cardsLeft - 1);
}

/** The ranks of the cards that the position does not show. */
function unseenRanks(rules: Rules, seen: Position): number[] {
  const shown = new Set(seen.piles.flat());
  return rules.deck.filter((card) => !shown.has(card)).map(rankOf);
}

/** The moves, best first. Each meets the same deals, so luck cancels out. */
export function bySampling(rules: Rules, seen: Position, moves: Move[]): Move[] {
  const table = new ChainTable(rules, seen);
  const shuffles = shufflesOf(unseenRanks(rules, seen));
  const tries = moves.map((move) => ({ move, worth: 0 }));
  for (let deals = 0; deals < MOST_DEALS && table.steps < MOST_STEPS; deals++) {
    const unseen = shuffles.next().value;
    for (const each of tries) each.worth += worthOf(table.playOut(each.move.from, unseen));
  }
  return tries.sort((a, b) => b.worth - a.worth).map(({ move }) => move);
}
