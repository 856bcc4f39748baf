import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { Meter } from '../meter.ts';
import type { Budget, Solution } from '../search.ts';
import { Dives } from './dives.ts';
import { spellOut } from './spell-out.ts';
import { Table } from './table.ts';

/** What turning three spends on asking whether turning one would lose too. */
const TURN_ONE_NODES = 200_000;

export function solveKlondike(rules: Rules, position: Position, budget: Budget): Solution {
  const meter = new Meter(budget);
  if (rules.draw > 1) {
    // Turning one allows all that turning three does, and has far fewer positions to rule out.
    const easier = new Dives(new Table({ ...rules, draw: 1 }, position), meter);
    if (easier.search(TURN_ONE_NODES) === 'impossible') return meter.ended('impossible');
  }
  const outcome = new Dives(new Table(rules, position), meter).search(Infinity);
  if (typeof outcome === 'string') return meter.ended(outcome);
  return meter.won(spellOut(rules, position, outcome));
}
