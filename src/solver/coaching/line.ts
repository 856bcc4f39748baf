import type { Card } from '../../engine/cards.ts';
import type { Move, Play } from '../../engine/notation.ts';
import { isFoundation } from '../../engine/pile-specs.ts';
import { type Position, topOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { canFinish } from '../../engine/views.ts';
import { intentsOf } from '../shorten/intent.ts';
import { Plan } from '../shorten/plan.ts';
import { shorten } from '../shorten.ts';
import { solve } from '../solve.ts';
import { stepOf } from '../steps.ts';
import { spareMove } from './spare-cards.ts';

/** For new ways on, where sending a card home early has spoilt the old one. */
const NODES = { eachSearch: 100_000, allSearches: 400_000 };

/**
 * Makes a win fit to learn from. It has no detours, and each spare card goes home as soon as it
 * can, unless no win is found after that.
 */
export function coachLine(rules: Rules, start: Position, win: readonly Play[]): Play[] {
  const line: Play[] = [];
  let position = start;
  // A card that the line brings back from home stays out until another has been put on it.
  const held = new Set<Card>();
  let nodesLeft = NODES.allSearches;

  function search(from: Position): Play[] | null {
    const solution = solve(rules, from, { nodes: Math.min(nodesLeft, NODES.eachSearch) });
    nodesLeft -= solution.nodes;
    return solution.result === 'won' ? shorten(rules, from, solution.plays) : null;
  }

  /** A win that starts with the move home, and keeps to `plays` if it can. */
  function startingWith(move: Move, plays: Play[]): Play[] | null {
    const card = topOf(position, move.from);
    const after = rules.afterMove(position, move);
    const others = intentsOf(rules, position, plays).filter(
      (intent) => intent === 'stock' || intent.card !== card,
    );
    const onward = new Plan(rules, after, others).toPlays() ?? search(after);
    return onward && [rules.playOf(position, move), ...onward];
  }

  let rest = shorten(rules, start, win);
  while (rest.length > 0) {
    const spare = canFinish(rules, position) ? null : spareMove(rules, position, held);
    if (spare && !isSameMove(spare, stepOf(rules, position, rest[0] as Play).move)) {
      rest = startingWith(spare, rest) ?? rest;
    }
    const next = rest.shift() as Play;
    const { move, after } = stepOf(rules, position, next);
    if (move) {
      held.delete(topOf(position, move.to) as Card);
      if (isFoundation(rules, move.from)) held.add(move.card);
    }
    line.push(next);
    position = after;
  }
  return line;
}

const isSameMove = ({ from, to }: Move, other: Move | null): boolean =>
  other?.from === from && other.to === to;
