// The ways on from a position that a win could need. Each rule that leaves one out says why it may.
import type { Card } from '../../engine/cards.ts';
import { homeFor } from '../../engine/home.ts';
import type { Move, Play } from '../../engine/notation.ts';
import { isColumn, isFoundation } from '../../engine/pile-specs.ts';
import { NO_PILE } from '../../engine/piles.ts';
import { faceUpIn, isEmpty, type Position, sizeOf, topOf } from '../../engine/position.ts';
import { isRefusal } from '../../engine/refusals.ts';
import type { Rules } from '../../engine/rules.ts';
import { movesToSearch } from '../../search/moves.ts';
import { columnsThatDiffer } from '../../search/seen.ts';
import { afterTurns, comingUp } from '../talon.ts';
import { forcedMove } from './forced.ts';

/** Some uses of the stock, a move, or the one and then the other. */
export interface Branch {
  readonly turns: number;
  readonly move: Move | null;
}

type Visit = (branch: Branch, after: Position) => void;

export function visitBranches(rules: Rules, position: Position, visit: Visit): void {
  for (const move of movesToSearch(rules, position)) {
    if (!isIdleSplit(rules, position, move)) visit({ turns: 0, move }, make(rules, position, move));
  }
  if (rules.declared.kind === 'building' && rules.turnOverLimit > 0) {
    // Turning changes no other move, so it can wait for a card that is to be played, and need not
    // go round for nothing.
    for (const { turns, card } of comingUp(rules, position)) {
      if (!mayHavePlace(rules, position, card)) continue;
      const turned = afterTurns(rules, position, turns);
      for (const move of movesToSearch(rules, turned, [rules.waste])) {
        visit({ turns, move }, make(rules, turned, move));
      }
    }
  } else if (sizeOf(position, rules.stock) + sizeOf(position, rules.waste) > 0) {
    const next = rules.useStock(position);
    if (!isRefusal(next)) visit({ turns: 1, move: null }, playForced(rules, next));
  }
}

/** Where a branch leads, with the forced moves after it. Its plays are added to `plays`. */
export function follow(rules: Rules, start: Position, branch: Branch, plays?: Play[]): Position {
  const { turns, move } = branch;
  plays?.push(...Array<Play>(turns).fill('stock'));
  if (!move) return playForced(rules, rules.useStock(start) as Position, plays);
  return make(rules, afterTurns(rules, start, turns), move, plays);
}

export function playForced(rules: Rules, start: Position, plays?: Play[]): Position {
  for (const from of rules.piles) {
    const move = forcedMove(rules, start, from);
    if (move) return make(rules, start, move, plays);
  }
  return start;
}

function make(rules: Rules, before: Position, move: Move, plays?: Play[]): Position {
  plays?.push(rules.playOf(before, move));
  const after = rules.afterMove(before, move);
  const changesHome = isFoundation(rules, move.to) || isFoundation(rules, move.from);
  const mayForce = changesHome || forcedMove(rules, after, move.from);
  return mayForce ? playForced(rules, after, plays) : after;
}

/** A quick test, which spares turning the stock to most cards. */
function mayHavePlace(rules: Rules, position: Position, card: Card): boolean {
  for (const column of rules.columns) {
    const top = topOf(position, column);
    if (top === undefined || rules.liesOn(card, top)) return true;
  }
  return (
    homeFor(rules, position, card) !== NO_PILE ||
    rules.cells.some((cell) => isEmpty(position, cell))
  );
}

/**
 * Where any run can move whole, a part of one is worth moving only to send home the card that it lies
 * on. Any other card that could go there could as well go where the part would.
 */
function isIdleSplit(rules: Rules, position: Position, { from, to, count }: Move): boolean {
  const { declared } = rules;
  if (declared.kind !== 'building' || declared.moves !== 'run') return false;
  if (declared.home === 'whole-runs' || rules.cells.length > 0) return false;
  if (!isColumn(rules, from) || !isColumn(rules, to) || count === faceUpIn(position, from)) {
    return false;
  }
  const under = topOf(position, from, count + 1) as Card;
  return (
    rules.liesOn(topOf(position, from, count) as Card, under) &&
    homeFor(rules, position, under) === NO_PILE &&
    columnsThatDiffer(rules, position) === 0
  );
}
