import { ACE, type Card, KING, rankOf, suitOf } from '../../engine/cards.ts';
import { cardsHome } from '../../engine/home.ts';
import { cardsIn, downIn, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Style } from '../building/style.ts';
import { UNSEEN } from '../seen.ts';

/** What each feature is worth. Those from `faceDown` on are costs. */
const WITH_SUITS = {
  cardHome: 5,
  /** Less half of `shortColumn`, it must outweigh a `gap`, or Hint stalls among empty columns. */
  emptyColumn: 60,
  kingAtBase: 5,
  /** Each card of a run in one suit, times its place in the run. */
  run: 1.5,
  /** Divided by the moves that would empty a column, and one more. */
  shortColumn: 15,
  /** Each rank that has somewhere to go. */
  rankWanted: 3,
  /** Each of those that heads a column's top run, and more if nothing else there is face up. */
  rankMovable: 2,
  rankUncovering: 7,
  faceDown: 25,
  /** By the root of a column's face-down cards, so the shallowest is dug first. */
  depth: 90,
  /** A card one rank below the card that it lies on, in another suit. */
  otherSuit: 35,
  /** A card two or more ranks below it. */
  gap: 40,
  /** A card that is not below it at all. */
  rise: 55,
};

type Weights = typeof WITH_SUITS;

/** Disorder is easier to mend in one suit, so turning cards counts for more. */
const ONE_SUIT: Weights = {
  ...WITH_SUITS,
  emptyColumn: 90,
  run: 0.5,
  shortColumn: 100,
  rankWanted: 6,
  rankUncovering: 20,
  faceDown: 40,
  depth: 40,
  gap: 25,
  rise: 33,
};

export const spiderInOneSuit: Style = {
  effort: 1_000,
  moveCost: 1,
  delayCost: 50,
  score: (rules, position) => score(ONE_SUIT, rules, position),
};

export const spiderWithSuits: Style = {
  effort: 600,
  moveCost: 1,
  score: (rules, position) => score(WITH_SUITS, rules, position),
};

function score(weight: Weights, rules: Rules, position: Position): number {
  let total = weight.cardHome * cardsHome(rules, position);
  // Sets of ranks, a bit for each.
  let wanted = 0;
  let movable = 0;
  let uncovering = 0;
  for (const column of rules.columns) {
    const cards = cardsIn(position, column);
    const down = downIn(position, column);
    let under = cards[down];
    total -= weight.faceDown * down + weight.depth * Math.sqrt(down);
    if (under === undefined) total += weight.emptyColumn;
    else if (under === UNSEEN) total += weight.shortColumn / (down + 2);
    else {
      if (down === 0 && rankOf(under) === KING) total += weight.kingAtBase;
      let links = 0;
      let breaks = 0;
      for (let index = down + 1; index < cards.length; index++) {
        const card = cards[index] as Card;
        const cost = costOfLying(weight, card, under);
        links = cost === 0 ? links + 1 : 0;
        if (cost > 0) breaks++;
        total += weight.run * links - cost;
        under = card;
      }
      total += weight.shortColumn / (down + breaks + 2);
      const top = rankOf(under);
      if (top > ACE) wanted |= 1 << (top - 1);
      movable |= 1 << (top + links);
      if (breaks === 0) uncovering |= 1 << (top + links);
    }
  }
  total += weight.rankWanted * countBits(wanted) + weight.rankMovable * countBits(wanted & movable);
  return total + weight.rankUncovering * countBits(wanted & uncovering);
}

function costOfLying(weight: Weights, card: Card, under: Card): number {
  const fall = rankOf(under) - rankOf(card);
  if (fall === 1) return suitOf(card) === suitOf(under) ? 0 : weight.otherSuit;
  return fall > 1 ? weight.gap : weight.rise;
}

function countBits(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count++;
  return count;
}
