import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { KeySet } from '../key-set.ts';
import { Meter } from '../meter.ts';
import type { Budget, Solution } from '../search.ts';
import { Choices } from './choices.ts';
import { spellOut } from './spell-out.ts';
import type { Step } from './step.ts';
import { Table } from './table.ts';

/** Lies beneath the steps of each position. No step is zero. */
const NO_MORE_STEPS = 0;

/** Depth first, never entering a position twice. */
export function solveKlondike(rules: Rules, position: Position, budget: Budget): Solution {
  const meter = new Meter(budget);
  const table = new Table(rules, position);
  const choices = new Choices(table);
  const seen = new KeySet();
  const line: Step[] = [];
  const memos: number[] = [];

  while (!table.offersFinish) {
    choices.steps.push(NO_MORE_STEPS);
    if (seen.add(table.columnKey, table.talonKey)) {
      if (seen.isFull || !meter.spend()) return meter.ended('unknown');
      choices.list();
    }
    let step = choices.steps.pop() as Step;
    while (step === NO_MORE_STEPS) {
      if (line.length === 0) return meter.ended('impossible');
      table.unmake(line.pop() as Step, memos.pop() as number);
      step = choices.steps.pop() as Step;
    }
    line.push(step);
    memos.push(table.make(step));
  }
  return meter.won(spellOut(rules, position, line));
}
