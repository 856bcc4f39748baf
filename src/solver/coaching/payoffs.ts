// What a line goes on to do with the place that a move has left.
import { clearsColumn, refuseMove } from '../../engine/moves.ts';
import { isCell, isFoundation } from '../../engine/pile-specs.ts';
import type { Pile } from '../../engine/piles.ts';
import { cardsIn, isEmpty, sizeOf, topOf, turnsCard } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { type MoveStep, movesCards, type Step } from '../steps.ts';
import type { Reason } from './reason.ts';

/** A reason, and how many moves come between the move and what it names. */
export interface Payoff {
  readonly reason: Reason;
  readonly wait: number;
}

interface Change {
  readonly step: Step;
  readonly wait: number;
}

/** The end of a dig is its reason only if it comes within this many moves. */
const LONGEST_DIG = 8;
/** Room that the line is slow to use ranks with a payoff that is this many moves away. */
const ROOM_AS_GOOD_AS = 8.5;

/** The later steps that change a pile. */
export function* nextOn(pile: Pile, later: Step[]): Generator<Change> {
  let wait = 0;
  for (const step of later) {
    if (step.play === 'finish') return;
    if (cardsIn(step.after, pile) !== cardsIn(step.before, pile)) yield { step, wait };
    if (step.move) wait++;
  }
}

export function payoffOfLeaving(rules: Rules, step: MoveStep, later: Step[]): Iterable<Payoff> {
  const { from } = step.move;
  if (isFoundation(rules, from)) return [];
  const leavesRoom = from !== rules.waste && isEmpty(step.after, from);
  return leavesRoom ? payoffOfRoom(rules, step, later) : payoffOfDig(rules, step, later);
}

function* payoffOfRoom(rules: Rules, { move }: MoveStep, later: Step[]): Generator<Payoff> {
  const inCell = isCell(rules, move.from);
  const [filling] = nextOn(move.from, later);
  const card = filling?.step.move?.card;
  const whileEmpty = (filling ? later.slice(0, later.indexOf(filling.step)) : later).filter(
    movesCards,
  );
  const wait = whileEmpty.findIndex(({ before, move: run }) => {
    const piles = before.piles.map((cards, pile) => (pile === move.from ? [move.card] : cards));
    return refuseMove(rules, { ...before, piles }, run)?.refused === 'run-too-long';
  });
  const run = whileEmpty[wait]?.move;
  if (run) yield { wait, reason: { kind: 'room-for-run', card: run.card, count: run.count } };
  if (filling && card !== undefined) {
    yield { wait: filling.wait, reason: { kind: inCell ? 'cell-for' : 'column-for', card } };
  }
  if (inCell || !filling) {
    yield { wait: ROOM_AS_GOOD_AS, reason: { kind: inCell ? 'empties-cell' : 'empties-column' } };
  }
}

function* payoffOfDig(rules: Rules, step: MoveStep, later: Step[]): Generator<Payoff> {
  const { from } = step.move;
  const [first, ...deeper] = nextOn(from, later);
  if (!first || !movesCards(first.step)) return;
  const { wait } = first;
  const { move } = first.step;
  if (move.to === from) {
    const card = topOf(step.after, from);
    yield { wait, reason: { kind: 'uncovers-for', card, other: move.card } };
    return;
  }
  if (isFoundation(rules, move.to)) {
    yield { wait, reason: { kind: 'frees-for-home', card: move.card } };
    return;
  }
  const goal = goalOfDig(rules, from, [first, ...deeper]);
  if (goal) yield { wait, reason: goal };
  else if (wasHeldDown(rules, step, first.step)) {
    yield { wait, reason: { kind: move.count > 1 ? 'frees-run' : 'frees', card: move.card } };
  }
}

/** Whether the later move would be refused with the cards of the first still on top. */
function wasHeldDown(rules: Rules, first: MoveStep, { before, move }: MoveStep): boolean {
  const piles = before.piles.map((cards, pile) =>
    pile === move.from ? cardsIn(first.before, pile) : cards,
  );
  const count = move.count + first.move.count;
  return refuseMove(rules, { ...before, piles }, { ...move, count }) !== null;
}

/** What the line reaches by taking more cards off a pile, before it puts any on. */
function goalOfDig(rules: Rules, pile: Pile, changes: Change[]): Reason | null {
  for (const { step, wait } of changes) {
    const { before, after, move } = step;
    if (!move || wait > LONGEST_DIG || sizeOf(before, pile) === 0) break;
    if (move.to === pile) return { kind: 'digs', card: topOf(before, pile) };
    if (isFoundation(rules, move.to)) return { kind: 'digs', card: move.card };
    if (turnsCard(before, move)) return { kind: 'digs-to-hidden' };
    // A column that the reserve fills is never empty, and the dig ends there.
    if (clearsColumn(rules, before, move))
      return isEmpty(after, pile) ? { kind: 'digs-to-empty' } : null;
  }
  return null;
}
