import type { Card } from '../../engine/cards.ts';
import { legalMoves } from '../../engine/moves.ts';
import { isTake } from '../../engine/notation.ts';
import { NO_PILE, type Pile } from '../../engine/piles.ts';
import { cardsIn, findCard, type Position, topOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { movesCards, type Step } from '../steps.ts';
import type { Reason } from './reason.ts';
import { spareMove } from './spare-cards.ts';

export function explainStock(rules: Rules, step: Step, later: Step[]): Reason | null {
  if (rules.waste === NO_PILE) return explainRow(rules, step, later);
  const next = later.find(movesCards);
  if (!next) return null;
  const { play, before, move } = next;
  const isInLayout = (card: Card): boolean => !isTalon(rules, findCard(before, card).from);

  if (isTake(play)) {
    const saved = cardPassedUp(rules, step.before);
    if (saved !== undefined && !play.take.includes(saved)) return { kind: 'saves', card: saved };
    const card = play.take.find((each) => !isInLayout(each)) ?? topOf(before, rules.waste);
    const other = play.take.find(isInLayout);
    return other === undefined ? { kind: 'turns-to', card } : { kind: 'turns-for', card, other };
  }
  const spare = spareMove(rules, step.before, new Set());
  const card = topOf(before, rules.waste);
  if (move.from !== rules.waste) return null;
  if (rules.draw > 1 && spare?.from === rules.waste) {
    return { kind: 'turns-past', card, other: topOf(step.before, rules.waste) };
  }
  return { kind: 'turns-to', card };
}

const isTalon = (rules: Rules, pile: Pile): boolean => pile === rules.stock || pile === rules.waste;

/** A card of the layout that could be taken instead. */
function cardPassedUp(rules: Rules, position: Position): Card | undefined {
  const move = legalMoves(rules, position).find(({ from }) => !isTalon(rules, from));
  return move && topOf(position, move.from);
}

/** Names the first card of the row that the line moves or builds on. */
function explainRow(rules: Rules, { before }: Step, later: Step[]): Reason | null {
  const row = cardsIn(before, rules.stock).slice(-rules.draw);
  const card = later
    .filter(movesCards)
    .flatMap((step) => [step.move.card, topOf(step.before, step.move.to) as Card])
    .find((used) => row.includes(used));
  return card === undefined ? null : { kind: 'deals', card };
}
