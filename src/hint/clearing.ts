import { legalMoves } from '../engine/moves.ts';
import type { Move } from '../engine/notation.ts';
import { type Position, topOf } from '../engine/position.ts';
import { isRefusal } from '../engine/refusals.ts';
import type { Rules } from '../engine/rules.ts';
import { unseenInStock } from '../engine/stock.ts';
import type { HintLine } from './line.ts';
import { UNSEEN } from './seen.ts';

/** What good play is in one family of clearing games. */
export interface ClearingStyle {
  /** How many takes ahead it looks. */
  readonly depth: number;
  /** Higher is better. `UNSEEN` may lie face up. */
  score(rules: Rules, position: Position): number;
}

/**
 * Every take, by how well the takes after it can end, and then the stock. Nothing can be taken back
 * in these games, so each line is one hint long.
 */
export function* clearingLines(
  rules: Rules,
  style: ClearingStyle,
  start: Position,
): Generator<HintLine> {
  function outlook(position: Position, depth: number): number {
    const onward = depth > 0 ? nextTakes(rules, position) : null;
    if (!onward) return style.score(rules, position);
    const after = onward.takes.map((take) => rules.afterMove(onward.position, take));
    return Math.max(...after.map((each) => outlook(each, depth - 1)));
  }

  const takes = takesIn(rules, start);
  const judged = takes.map((take) => ({
    take,
    value: takes.length > 1 ? outlook(rules.afterMove(start, take), style.depth - 1) : 0,
  }));
  for (const { take } of judged.sort((a, b) => b.value - a.value))
    yield [rules.playOf(start, take)];

  const bringsUpTake = takes.length === 0 && nextTakes(rules, start) !== null;
  if (bringsUpTake || unseenInStock(rules, start) > 0) yield ['stock'];
}

/** The takes of cards that have been seen. A pair is here once. */
function takesIn(rules: Rules, position: Position): Move[] {
  const moves = legalMoves(rules, position).filter(
    ({ from, to }) => topOf(position, from) !== UNSEEN && topOf(position, to) !== UNSEEN,
  );
  const isRepeat = ({ from, to }: Move): boolean =>
    from > to && moves.some((other) => other.from === to && other.to === from);
  return moves.filter((move) => !isRepeat(move));
}

/** The first position with a take, turning through as much of a stock that has been seen as need be. */
function nextTakes(rules: Rules, start: Position): { position: Position; takes: Move[] } | null {
  for (let position = start; !rules.isWon(position); ) {
    const takes = takesIn(rules, position);
    if (takes.length > 0) return { position, takes };
    const turned = rules.useStock(position);
    if (isRefusal(turned) || unseenInStock(rules, position) > 0) break;
    position = turned;
  }
  return null;
}
