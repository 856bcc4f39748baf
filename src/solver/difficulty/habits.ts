// What a casual player thinks of a move, at a glance. No habit reads a face-down card.
import type { Card } from '../../engine/cards.ts';
import { homeFor } from '../../engine/home.ts';
import { clearsColumn } from '../../engine/moves.ts';
import type { Move } from '../../engine/notation.ts';
import { isCell, isColumn, isFoundation } from '../../engine/pile-specs.ts';
import { NO_PILE, type Pile } from '../../engine/piles.ts';
import {
  cardsIn,
  faceUpIn,
  isEmpty,
  type Position,
  topOf,
  turnsCard,
} from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';

const WORTH = { home: 8, turn: 3, clear: 2, bond: 2, freeForHome: 2, emptyColumn: 1, cell: 0.3 };

/** A move that is worth nothing is a last resort. Null for one that the player would never make. */
export function worthOf(rules: Rules, position: Position, move: Move): number | null {
  if (rules.declared.kind === 'clearing') return worthOfClearing(rules, position, move);
  if (isFoundation(rules, move.from)) return null;
  if (isFoundation(rules, move.to)) return WORTH.home;
  if (isCell(rules, move.to)) return worthOfParking(rules, position, move.from);
  return worthOfBuilding(rules, position, move);
}

/** How well a card lies on another: 0 if it may not, and 2 if the two are as good as they can be. */
function bond(rules: Rules, card: Card, under: Card): number {
  if (!rules.liesOn(card, under)) return 0;
  return rules.hasFinish || rules.travelsWith(card, under) ? 2 : 1;
}

/** The player moves cards to where they lie better. */
function worthOfBuilding(rules: Rules, position: Position, move: Move): number | null {
  const { from, to, count } = move;
  const card = topOf(position, from, count) as Card;
  const showsUnder = isColumn(rules, from) && count < faceUpIn(position, from);
  const under = showsUnder ? topOf(position, from, count + 1) : undefined;
  const held = under === undefined ? 0 : bond(rules, card, under);
  const clears = clearsColumn(rules, position, move);
  // Where there is no Finish, cards go home only as whole runs.
  const freesForHome =
    rules.hasFinish && under !== undefined && homeFor(rules, position, under) !== NO_PILE;
  const gain =
    (turnsCard(position, move) ? WORTH.turn : 0) +
    (clears ? WORTH.clear : 0) +
    (freesForHome ? WORTH.freeForHome : 0);
  const host = topOf(position, to);
  if (host === undefined) return clears ? null : gain + (held ? 0 : WORTH.emptyColumn);
  return gain + WORTH.bond * Math.max(0, bond(rules, card, host) - held) || null;
}

/** The player digs where the least lies on a card that could go home. */
function worthOfParking(rules: Rules, position: Position, from: Pile): number | null {
  const depth = [...cardsIn(position, from)]
    .reverse()
    .slice(0, faceUpIn(position, from))
    .findIndex((card) => homeFor(rules, position, card) !== NO_PILE);
  return depth > 0 ? WORTH.cell / depth : null;
}

/** The player takes whatever can be taken, and likes best what clears the layout. */
function worthOfClearing(rules: Rules, position: Position, move: Move): number | null {
  const { from, to } = move;
  if (isColumn(rules, to) && isEmpty(position, to)) {
    return clearsColumn(rules, position, move) ? null : WORTH.emptyColumn;
  }
  const worth = (pile: Pile): number => (pile === rules.stock || pile === rules.waste ? 1 : 2);
  return worth(from) + worth(to);
}
