import type { Card } from '../engine/cards.ts';
import { play } from '../engine/moves.ts';
import type { Play } from '../engine/notation.ts';
import { type Position, topOf } from '../engine/position.ts';
import { isRefusal } from '../engine/refusals.ts';
import type { Rules } from '../engine/rules.ts';

/** Writes down a winning line, and keeps the engine's position in step with it. */
export class LineWriter {
  readonly plays: Play[] = [];
  position: Position;
  private readonly rules: Rules;

  constructor(rules: Rules, start: Position) {
    this.rules = rules;
    this.position = start;
  }

  add(action: Play): void {
    const next = play(this.rules, this.position, action);
    if (isRefusal(next)) throw new Error(`The solver broke a rule: ${next.refused}.`);
    this.position = next;
    this.plays.push(action);
  }

  /** Turns the stock until the card is the top of the waste. */
  turnTo(card: Card): void {
    while (topOf(this.position, this.rules.waste) !== card) this.add('stock');
  }
}
