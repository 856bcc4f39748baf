// Reasons in the games that build on columns and foundations.
import { type Card, descendsInSuit } from '../../engine/cards.ts';
import { isColumn, isFoundation } from '../../engine/pile-specs.ts';
import { NO_PILE } from '../../engine/piles.ts';
import {
  isEmpty,
  type Position,
  runLength,
  sizeOf,
  topOf,
  turnsCard,
} from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { stockGoesRound, waitsForFullColumns } from '../../engine/stock.ts';
import { type MoveStep, movesCards, type Step } from '../steps.ts';
import { comingUp } from '../talon.ts';
import { nextOn, type Payoff, payoffOfLeaving } from './payoffs.ts';
import type { Reason } from './reason.ts';
import { isSpare } from './spare-cards.ts';

/** A gain that needs no later play ranks with a payoff that is this many moves away. */
const AS_GOOD_AS = { fill: 1.5, join: 2.5, rescue: 4.5, home: 6.5, untangle: 20.5 };

/** What the move plainly does, if that is reason enough; else its nearest payoff. */
export function explainMove(rules: Rules, step: MoveStep, later: Step[]): Reason | null {
  const { before, after, move } = step;
  if (sizeOf(after, rules.reserve) < sizeOf(before, rules.reserve)) {
    return { kind: 'from-reserve', card: topOf(before, rules.reserve) };
  }
  if (turnsCard(before, move)) return { kind: 'turns-up', card: topOf(after, move.from) };
  if (isFoundation(rules, move.to) && isSpare(rules, before, move)) {
    return { kind: 'spare', card: move.card };
  }
  if (later[0]?.play === 'finish') return { kind: 'allows-finish' };
  const payoffs = [
    ...payoffOfLeaving(rules, step, later),
    ...payoffOfLanding(rules, step, later),
    ...payoffInStock(rules, step, later),
    ...payoffInRow(rules, step, later),
  ];
  if (fillsForRow(rules, step, later)) {
    payoffs.push({ wait: AS_GOOD_AS.fill, reason: { kind: 'fills-for-row' } });
  }
  return payoffs.sort((a, b) => a.wait - b.wait)[0]?.reason ?? null;
}

/** The move fills an empty column, which is then left alone until a row is dealt. */
function fillsForRow(rules: Rules, { before, move }: MoveStep, later: Step[]): boolean {
  if (!waitsForFullColumns(rules) || !isEmpty(before, move.to)) return false;
  const [next] = nextOn(move.to, later);
  return next?.step.play === 'stock';
}

function* payoffOfLanding(rules: Rules, step: MoveStep, later: Step[]): Generator<Payoff> {
  const { before, after, move } = step;
  const goesHome = isFoundation(rules, move.to);
  const follower = nextToLandOn(rules, step, later);
  if (follower) {
    const { wait, card } = follower;
    yield { wait, reason: { kind: goesHome ? 'home-for' : 'place-for', card } };
  }
  if (goesHome) {
    yield { wait: AS_GOOD_AS.home, reason: { kind: 'home', card: move.card } };
    return;
  }
  const host = topOf(before, move.to);
  const count = runLength(after, move.to, descendsInSuit);
  // Cards that only cross to another host make no gain, unless their run is then longer.
  const isLonger = count > runLength(before, move.from, descendsInSuit);
  if (runsAreInSuit(rules) && host !== undefined && descendsInSuit(move.card, host) && isLonger) {
    yield { wait: AS_GOOD_AS.join, reason: { kind: 'joins', count } };
  }
  const under = isColumn(rules, move.from) ? topOf(after, move.from) : undefined;
  if (host !== undefined && under !== undefined && !rules.liesOn(move.card, under)) {
    yield { wait: AS_GOOD_AS.untangle, reason: { kind: 'untangles', card: move.card } };
  }
}

/** Elsewhere any card that is built on another makes a run, which is no gain to speak of. */
const runsAreInSuit = ({ declared }: Rules): boolean =>
  declared.kind === 'building' &&
  (declared.builds === 'in-suit' || declared.moves === 'run-in-suit');

/** The next card to be put on those that were moved, unless they move off or a row covers them. */
function nextToLandOn(
  rules: Rules,
  { after, move }: MoveStep,
  later: Step[],
): { card: Card; wait: number } | null {
  let wait = 0;
  for (const next of later) {
    if (!next.move && rules.waste === NO_PILE) break;
    if (!next.move) continue;
    if (
      next.move.card === move.card ||
      (next.move.from === move.to && next.move.count < move.count)
    )
      break;
    if (topOf(next.before, next.move.to) === topOf(after, move.to)) {
      return { card: next.move.card, wait };
    }
    wait++;
  }
  return null;
}

/** The next row brings a card that fits one of the two columns as the move leaves them. */
function* payoffInRow(rules: Rules, { after, move }: MoveStep, later: Step[]): Generator<Payoff> {
  if (rules.waste !== NO_PILE) return;
  for (const column of [move.from, move.to]) {
    const [next] = nextOn(column, later);
    if (next?.step.play !== 'stock') continue;
    const card = topOf(next.step.before, rules.stock, column + 1) as Card;
    const other = topOf(after, column);
    if (other !== undefined && rules.liesOn(card, other)) {
      yield { wait: next.wait, reason: { kind: 'readies-row', card, other } };
    }
  }
}

function* payoffInStock(rules: Rules, step: MoveStep, later: Step[]): Generator<Payoff> {
  const { before, after, move } = step;
  if (move.from !== rules.waste) return;
  if (!stockGoesRound(rules) && later[0]?.play === 'stock') {
    yield { wait: AS_GOOD_AS.rescue, reason: { kind: 'before-buried', card: move.card } };
  }
  if (rules.draw === 1) return;
  const [could, can] = [inReach(rules, before), inReach(rules, after)];
  const moves = later.filter(movesCards).map((each) => each.move);
  const wait = moves.findIndex(({ card }) => can.has(card) && !could.has(card));
  if (wait >= 0) yield { wait, reason: { kind: 'shifts-stock', card: moves[wait]?.card } };
}

/** The waste's top card, and those that turning alone brings there. */
function inReach(rules: Rules, position: Position): Set<Card | undefined> {
  return new Set([
    topOf(position, rules.waste),
    ...comingUp(rules, position).map(({ card }) => card),
  ]);
}
