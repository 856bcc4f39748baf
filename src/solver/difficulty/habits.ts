// What a casual player thinks of each move, at a glance. No habit reads a face-down card.

import { alternates, type Card, descends, descendsInSuit } from '../../engine/cards.ts';
import type { Family } from '../../engine/declaration.ts';
import { familyOf } from '../../engine/games.ts';
import { homeFor } from '../../engine/home.ts';
import { liftable } from '../../engine/liftable.ts';
import { clearsColumn, moveHome, refuseMove } from '../../engine/moves.ts';
import type { Move } from '../../engine/notation.ts';
import { isColumn } from '../../engine/pile-specs.ts';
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

/** Is told of each move that might be made. One that is worth nothing is a last resort. */
type Offer = (move: Move, worth: number) => void;
export type Habit = (rules: Rules, position: Position, offer: Offer) => void;

/** How well a card lies on another: 0 if it may not, and 2 if the two can travel together. */
type Bond = (card: Card, under: Card) => number;

const WORTH = { home: 8, turn: 3, clear: 2, bond: 2, freeForHome: 2, emptyColumn: 1, cell: 0.3 };

const byColour: Bond = (card, under) => (alternates(card, under) ? 2 : 0);
const bySuit: Bond = (card, under) => (descendsInSuit(card, under) ? 2 : 0);
const byRank: Bond = (card, under) => bySuit(card, under) || (descends(card, under) ? 1 : 0);

const HABITS: Partial<Record<Family, Habit>> = {
  klondike: building(byColour),
  freecell: building(byColour),
  yukon: building(byColour),
  fortythieves: building(bySuit),
  spider: building(byRank),
};

export const habitOf = (rules: Rules): Habit => HABITS[familyOf(rules.id)] ?? clearing;

/** Sends home what can go, and moves cards to where they lie better. */
function building(bond: Bond): Habit {
  return (rules, position, offer) => {
    for (const from of [...rules.columns, ...rules.cells, rules.waste]) {
      if (isEmpty(position, from)) continue;
      const home = moveHome(rules, position, from);
      if (home) offer(home, WORTH.home);
      for (let count = liftable(rules, position, from); count > 0; count--) {
        offerColumns(rules, position, { from, count }, bond, offer);
      }
    }
    offerCell(rules, position, offer);
  };
}

function offerColumns(
  rules: Rules,
  position: Position,
  { from, count }: Omit<Move, 'to'>,
  bond: Bond,
  offer: Offer,
): void {
  const card = topOf(position, from, count) as Card;
  const showsUnder = isColumn(rules, from) && count < faceUpIn(position, from);
  const under = showsUnder ? topOf(position, from, count + 1) : undefined;
  const held = under === undefined ? 0 : bond(card, under);
  const clears = clearsColumn(rules, position, { from, count });
  // Where there is no Finish, cards go home only as whole runs.
  const freesForHome =
    rules.hasFinish && under !== undefined && homeFor(rules, position, under) !== NO_PILE;
  const gain =
    (turnsCard(position, { from, count }) ? WORTH.turn : 0) +
    (clears ? WORTH.clear : 0) +
    (freesForHome ? WORTH.freeForHome : 0);
  for (const to of rules.columns) {
    const host = topOf(position, to);
    if (host === undefined ? clears : bond(card, host) === 0) continue;
    const move = { from, to, count };
    if (refuseMove(rules, position, move)) continue;
    if (host === undefined) offer(move, held ? gain : gain + WORTH.emptyColumn);
    else if (bond(card, host) > held) offer(move, gain + WORTH.bond * (bond(card, host) - held));
    else if (gain > 0) offer(move, gain);
  }
}

/** Digs where the least lies on a card that could go home. */
function offerCell(rules: Rules, position: Position, offer: Offer): void {
  const to = rules.cells.find((cell) => isEmpty(position, cell));
  if (to === undefined) return;
  for (const from of rules.columns) {
    const cards = cardsIn(position, from);
    const depth = [...cards]
      .reverse()
      .findIndex((card) => homeFor(rules, position, card) !== NO_PILE);
    if (depth > 0) offer({ from, to, count: 1 }, WORTH.cell / depth);
  }
}

/** Takes whatever can be taken, and likes best what clears the layout. */
function clearing(rules: Rules, position: Position, offer: Offer): void {
  const free = rules.piles.filter((pile) => liftable(rules, position, pile) > 0);
  const targets = rules.discard === NO_PILE ? [rules.waste] : [rules.discard, ...free];
  const worthOf = (pile: Pile): number => (pile === rules.stock || pile === rules.waste ? 1 : 2);
  for (const from of free) {
    for (const to of targets) {
      const move = { from, to, count: 1 };
      if (!refuseMove(rules, position, move)) offer(move, worthOf(from) + worthOf(to));
    }
  }
}
