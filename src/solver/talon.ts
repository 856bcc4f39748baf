import type { Card } from '../engine/cards.ts';
import { cardsIn, type Position, shift, sizeOf } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';

/** The waste from its bottom, and then the stock. Turning never changes this order. */
export function talonOf(rules: Rules, position: Position): Card[] {
  const stock = [...cardsIn(position, rules.stock)].reverse();
  return [...cardsIn(position, rules.waste), ...stock];
}

/** The cards that turning the stock would bring to the top of the waste, each the first time. */
export function comingUp(rules: Rules, position: Position): { turns: number; card: Card }[] {
  const waste = cardsIn(position, rules.waste);
  const stock = cardsIn(position, rules.stock);
  const size = waste.length + stock.length;
  const cards: { turns: number; card: Card }[] = [];
  let turns = 0;

  function pass(from: number, isNew: (turned: number) => boolean): void {
    for (let turned = from; turned < size; ) {
      turned = Math.min(size, turned + rules.draw);
      turns++;
      const card = turned <= waste.length ? waste[turned - 1] : stock[size - turned];
      if (isNew(turned)) cards.push({ turns, card: card as Card });
    }
  }

  pass(waste.length, () => true);
  if (position.turnOvers === rules.turnOverLimit) return cards;
  turns++;
  const cameUp = (turned: number): boolean =>
    turned === size || (turned >= waste.length && (turned - waste.length) % rules.draw === 0);
  pass(0, (turned) => !cameUp(turned));
  return cards;
}

/** The position after so many uses of a stock that turns cards, with no stop at each. */
export function afterTurns(rules: Rules, position: Position, turns: number): Position {
  if (turns === 0) return position;
  const count = Math.min(turns * rules.draw, sizeOf(position, rules.stock));
  if (count === 0) return afterTurns(rules, rules.useStock(position) as Position, turns - 1);
  const turned = shift(position, { from: rules.stock, to: rules.waste, count }, true);
  return afterTurns(rules, turned, turns - Math.ceil(count / rules.draw));
}
