// Reasons in the games that are won by clearing the layout.

import type { Card } from '../../engine/cards.ts';
import { liftable } from '../../engine/liftable.ts';
import { isTake } from '../../engine/notation.ts';
import { isColumn, specOf } from '../../engine/pile-specs.ts';
import { NO_PILE, type Pile } from '../../engine/piles.ts';
import { downIn, findCard, type Position, topOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { MoveStep, Step } from '../steps.ts';
import type { Reason } from './reason.ts';

const SHORTEST_CHAIN = 3;

const cardsOf = (step?: Step): readonly Card[] => (step && isTake(step.play) ? step.play.take : []);

export function explainTake(
  rules: Rules,
  { before, after, move }: MoveStep,
  later: Step[],
  last?: Step,
): Reason | null {
  const takesPairs = rules.discard !== NO_PILE;
  const chain = 1 + [...later, undefined].findIndex((step) => !step?.move);
  // With no stock, the whole game is one chain.
  if (!takesPairs && rules.stock !== NO_PILE && !last?.move && chain >= SHORTEST_CHAIN) {
    return { kind: 'starts-chain', count: chain };
  }

  const isFree = (position: Position, card: Card): boolean => {
    const { from, count } = findCard(position, card);
    return count <= liftable(rules, position, from);
  };
  const isFreed = (card: Card): boolean => isFree(after, card) && !isFree(before, card);
  const pileOf = (card: Card): Pile => findCard(before, card).from;
  // A card of the stock or waste is free only until the next turn.
  const inLayout = later
    .flatMap(cardsOf)
    .filter((card) => pileOf(card) !== rules.stock && pileOf(card) !== rules.waste);
  const next = cardsOf(later[0]);
  const freed = next.find(isFreed) ?? inLayout.find(isFreed);
  if (freed !== undefined && downIn(before, pileOf(freed)) > 0) {
    return { kind: 'turns-up', card: freed };
  }
  if (!takesPairs && next.length > 0 && freed !== next[0]) {
    return { kind: 'leads-to', card: next[0] };
  }
  if (freed !== undefined) return { kind: 'frees', card: freed };
  if (move.to === rules.discard) return { kind: 'lone-king' };

  const wasCovered = (card: Card): boolean =>
    specOf(rules, pileOf(card)).coveredBy.some((pile) => pile === move.from || pile === move.to);
  const card = inLayout.find(wasCovered);
  if (card !== undefined) return { kind: 'digs', card };
  if (takesPairs || topOf(after, move.from) !== undefined) return null;
  if (isColumn(rules, move.from)) return { kind: 'empties-column' };
  const coversAny = rules.specs.some(({ coveredBy }) => coveredBy.includes(move.from));
  return coversAny ? null : { kind: 'clears-peak' };
}
