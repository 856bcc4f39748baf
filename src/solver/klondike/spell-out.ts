import type { Card } from '../../engine/cards.ts';
import { isWon, play, refuseMove } from '../../engine/moves.ts';
import type { Move, Play } from '../../engine/notation.ts';
import { foundationOf, type Pile, STOCK, WASTE } from '../../engine/piles.ts';
import { cardsIn, type Position, sizeOf, topOf } from '../../engine/position.ts';
import { isRefusal, type Rules } from '../../engine/rules.ts';
import { HOST } from '../card-tables.ts';
import { cardOf, goesHome, kindNeeded, ladderOf, NO_LADDER, rungOf, type Step } from './step.ts';

/** The plays that carry out a search's steps, with the turns and crossings that those leave out. */
export function spellOut(rules: Rules, start: Position, steps: readonly Step[]): Play[] {
  const plays: Play[] = [];
  let position = start;

  function act(action: Play): void {
    const next = play(rules, position, action);
    if (isRefusal(next)) throw new Error(`The solver broke a rule: ${next.refused}.`);
    position = next;
    plays.push(action);
  }

  /** Turns the stock to the card if it is there, and says what moving it would lift. */
  function reach(card: Card): Omit<Move, 'to'> {
    const from = position.piles.findIndex((cards) => cards.includes(card));
    if (from !== STOCK && from !== WASTE) {
      return { from, count: sizeOf(position, from) - cardsIn(position, from).indexOf(card) };
    }
    while (topOf(position, WASTE) !== card) act('stock');
    return { from: WASTE, count: 1 };
  }

  function build({ from, count }: Omit<Move, 'to'>): void {
    const fits = (to: Pile): boolean => !refuseMove(rules, position, { from, to, count });
    act({ from, to: rules.columns.find(fits) ?? from, count });
  }

  function layLadder(ladder: number, kind: number): void {
    if (ladder === NO_LADDER) return;
    const rung = rungOf(ladder, kind);
    layLadder(ladder >> 1, HOST[rung] as number);
    build(reach(rung));
  }

  for (const step of steps) {
    layLadder(ladderOf(step), kindNeeded(step));
    const card = cardOf(step);
    const { from, count } = reach(card);
    if (goesHome(step)) {
      if (count > 1) build({ from, count: count - 1 });
      act({ from, to: foundationOf(card), count: 1 });
    } else {
      build({ from, count });
    }
  }
  return isWon(rules, position) ? plays : [...plays, 'finish'];
}
