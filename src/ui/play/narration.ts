import type { Card } from '../../engine/cards.ts';
import { isMove, type Play } from '../../engine/notation.ts';
import { isFoundation, STOCK, WASTE } from '../../engine/piles.ts';
import { cardsIn, downIn, isEmpty, type Position, sizeOf, topOf } from '../../engine/position.ts';
import type { Refusal, Rules } from '../../engine/rules.ts';
import type { Grip } from '../board/drop.ts';
import { cardLabel, describePile, pileLabel } from '../board/labels.ts';
import { tableText } from '../i18n/language.ts';

export function describeRefusal({ refused, limit }: Refusal): string {
  const { refusals } = tableText.peek();
  return refused === 'run-too-long' ? refusals[refused](limit ?? 1) : refusals[refused];
}

export function describeGrip(position: Position, { from, count }: Grip): string {
  const card = cardLabel(topOf(position, from, count) as Card);
  return count > 1 ? tableText.peek().say.run(card, count - 1) : card;
}

/** A play that could be made from `position`. */
export function describeHint(position: Position, action: Play): string {
  const { say, play } = tableText.peek();
  if (!isMove(action)) return action === 'stock' ? say.useStock : play.finish;
  return say.move(describeGrip(position, action), pileLabel(action.from), pileLabel(action.to));
}

function describeStockUse(rules: Rules, before: Position, after: Position): string {
  const { say } = tableText.peek();
  if (isEmpty(before, STOCK)) return say.turnedOver;
  if (rules.piles.includes(WASTE)) return describePile(rules, after, WASTE);
  return say.dealtRow(
    cardsIn(before, STOCK).slice(-rules.draw).reverse().map(cardLabel).join(', '),
  );
}

/** A play that was made, with all that it caused: cards turned up, and cards gone home. */
export function describeChange(
  rules: Rules,
  before: Position,
  after: Position,
  action: Play,
): string {
  const { say } = tableText.peek();
  const turned = rules.columns
    .filter((column) => downIn(after, column) < downIn(before, column) && !isEmpty(after, column))
    .map((column) => say.turned(cardLabel(topOf(after, column) as Card)));
  const goneHome = rules.piles
    .filter((pile) => isFoundation(pile) && sizeOf(after, pile) > sizeOf(before, pile))
    .filter((pile) => !isMove(action) || pile !== action.to)
    .map((pile) => describePile(rules, after, pile));
  const first =
    action === 'stock' ? describeStockUse(rules, before, after) : describeHint(before, action);
  return [first, ...goneHome, ...turned].join('. ');
}
