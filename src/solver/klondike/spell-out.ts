import type { Card } from '../../engine/cards.ts';
import { foundationOf } from '../../engine/home.ts';
import { isWon, refuseMove } from '../../engine/moves.ts';
import type { Play } from '../../engine/notation.ts';
import type { Pile, Selection } from '../../engine/piles.ts';
import { findCard, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { HOST } from '../card-tables.ts';
import { LineWriter } from '../line-writer.ts';
import { cardOf, goesHome, kindNeeded, ladderOf, NO_LADDER, rungOf, type Step } from './step.ts';

/** The plays that carry out a search's steps, with the turns and crossings that those leave out. */
export function spellOut(rules: Rules, start: Position, steps: readonly Step[]): Play[] {
  const line = new LineWriter(rules, start);

  /** Turns the stock to the card if it is there, and says what moving it would lift. */
  function reach(card: Card): Selection {
    const selection = findCard(line.position, card);
    if (selection.from !== rules.stock && selection.from !== rules.waste) return selection;
    line.turnTo(card);
    return { from: rules.waste, count: 1 };
  }

  function build({ from, count }: Selection): void {
    const fits = (to: Pile): boolean => !refuseMove(rules, line.position, { from, to, count });
    line.add({ from, to: rules.columns.find(fits) ?? from, count });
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
      line.add({ from, to: foundationOf(rules, card), count: 1 });
    } else {
      build({ from, count });
    }
  }
  return isWon(rules, line.position) ? line.plays : [...line.plays, 'finish'];
}
