import type { Card } from '../../engine/cards.ts';
import { isMove, type Move, type Play } from '../../engine/notation.ts';
import { isFoundation } from '../../engine/pile-specs.ts';
import { type Position, topOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { canFinish } from '../../engine/views.ts';
import { LineWriter } from '../line-writer.ts';
import { carryOut, type Intent, intentsOf } from '../shorten/intent.ts';
import { shorten } from '../shorten.ts';
import { solve } from '../solve.ts';
import { spareMove } from './spare-cards.ts';

/** For new ways on, where sending a card home early has spoilt the old one. */
const NODES = { eachSearch: 100_000, allSearches: 400_000 };

/**
 * Makes a win fit to learn from. It has no detours, and each spare card goes home as soon as it
 * can, unless no win is found after that.
 */
export function coachLine(rules: Rules, start: Position, win: readonly Play[]): Play[] {
  const line = new LineWriter(rules, start);
  // A card that the line brings back from home stays out until another has been put on it.
  const held = new Set<Card>();
  let nodesLeft = NODES.allSearches;

  function search(position: Position): Play[] | null {
    const solution = solve(rules, position, { nodes: Math.min(nodesLeft, NODES.eachSearch) });
    nodesLeft -= solution.nodes;
    return solution.result === 'won' ? shorten(rules, position, solution.plays) : null;
  }

  /** A win that starts with the move home, and keeps to `plays` if it can. */
  function startingWith(move: Move, position: Position, plays: Play[]): Play[] | null {
    const card = topOf(position, move.from);
    const after = rules.afterMove(position, move);
    const others = intentsOf(rules, position, plays).filter(
      (intent) => intent === 'stock' || intent.card !== card,
    );
    const onward = follow(rules, after, others) ?? search(after);
    return onward && [move, ...onward];
  }

  let rest = shorten(rules, start, win);
  while (rest.length > 0) {
    const { position } = line;
    const spare = canFinish(rules, position) ? null : spareMove(rules, position, held);
    if (spare && !isSameMove(spare, rest[0] as Play)) {
      rest = startingWith(spare, position, rest) ?? rest;
    }
    const next = rest.shift() as Play;
    if (isMove(next)) {
      held.delete(topOf(position, next.to) as Card);
      if (isFoundation(rules, next.from)) held.add(topOf(position, next.from) as Card);
    }
    line.add(next);
  }
  return line.plays;
}

const isSameMove = ({ from, to }: Move, play: Play): boolean =>
  isMove(play) && play.from === from && play.to === to;

/** Carries out those of the intents that are still possible. Null unless they win. */
function follow(rules: Rules, start: Position, intents: readonly Intent[]): Play[] | null {
  const plays: Play[] = [];
  let position = start;
  for (const intent of intents) {
    if (rules.offersFinish(position)) break;
    const outcome = carryOut(rules, position, intent);
    if (!outcome) continue;
    plays.push(...outcome.plays);
    position = outcome.position;
  }
  if (rules.isWon(position)) return plays;
  return rules.offersFinish(position) ? [...plays, 'finish'] : null;
}
