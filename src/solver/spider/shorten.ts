import { play } from '../../engine/moves.ts';
import { isMove, type Move, type Play } from '../../engine/notation.ts';
import { cardsIn, type Position } from '../../engine/position.ts';
import { isRefusal } from '../../engine/refusals.ts';
import type { Rules } from '../../engine/rules.ts';
import { faceOf } from './runs.ts';

/** How far apart two moves may be and still be made one. */
const REACH = 24;

function looksSame(rules: Rules, one: Position, other: Position): boolean {
  return rules.columns.every((column) => {
    const cards = cardsIn(one, column);
    const others = cardsIn(other, column);
    return (
      cards.length === others.length &&
      one.down[column] === other.down[column] &&
      cards.every((card, index) => faceOf(card) === faceOf(others[index] as number))
    );
  });
}

/** The position before each play and after the last; null if the rules refuse any. */
function follow(rules: Rules, start: Position, plays: Play[]): Position[] | null {
  const positions = [start];
  let position = start;
  for (const action of plays) {
    const next = play(rules, position, action);
    if (isRefusal(next)) return null;
    position = next;
    positions.push(next);
  }
  return positions;
}

/** What might replace two moves that carry cards by way of a third column, and the plays between. */
function shortcuts(first: Move, between: Play[], second: Move): Play[][] {
  if (first.to !== second.from || first.count !== second.count) return [];
  if (first.from === second.to) return [between];
  const direct = { from: first.from, to: second.to, count: first.count };
  return [
    [direct, ...between],
    [...between, direct],
  ];
}

/** Takes out of a line the moves that only park cards, where they could have gone straight there. */
export function shorten(rules: Rules, start: Position, line: Play[]): Play[] {
  const plays = [...line];
  const positions = follow(rules, start, plays) as Position[];
  const cutAt = (at: number): boolean => {
    const first = plays[at] as Play;
    if (!isMove(first)) return false;
    for (let end = at + 1; end < Math.min(plays.length, at + REACH); end++) {
      const second = plays[end] as Play;
      if (!isMove(second) || second.from !== first.to) continue;
      for (const shortcut of shortcuts(first, plays.slice(at + 1, end), second)) {
        const passed = follow(rules, positions[at] as Position, shortcut);
        if (passed && looksSame(rules, passed.at(-1) as Position, positions[end + 1] as Position)) {
          plays.splice(at, end + 1 - at, ...shortcut);
          positions.splice(at, end + 2 - at, ...passed);
          return true;
        }
      }
    }
    return false;
  };
  for (let at = plays.length - 1; at >= 0; ) {
    if (at >= plays.length || !cutAt(at)) at--;
  }
  return plays;
}
