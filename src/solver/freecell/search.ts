import type { Move } from '../../engine/notation.ts';
import type { Position } from '../../engine/position.ts';
import { KeySet } from '../key-set.ts';
import { Meter } from '../meter.ts';
import type { Budget, Solution } from '../search.ts';
import { Board, type Step } from './board.ts';
import { Choices } from './choices.ts';
import { Frontier } from './frontier.ts';
import { Tree } from './tree.ts';

/** Best first. A move waits with a guess at its cost, and is made only when its turn comes. */
export function solveFreeCell(position: Position, budget: Budget): Solution {
  const meter = new Meter(budget);
  const board = new Board(position);
  const frontier = new Frontier();
  const choices = new Choices(board, frontier);
  const tree = new Tree();
  const seen = new KeySet();

  for (let branch = 0; ; tree.follow(branch, board)) {
    if (seen.add((board.words[0] as number) | 1, board.words[1] as number)) {
      const node = tree.add(board, branch);
      if (board.isWon) return meter.won(spellOut(position, tree.stepsTo(node)));
      if (tree.isFull || !meter.spend()) return meter.ended('unknown');
      choices.list(node);
    }
    if (frontier.size === 0) return meter.ended(frontier.hasOverflowed ? 'unknown' : 'impossible');
    branch = frontier.pop();
  }
}

function spellOut(position: Position, steps: readonly Step[]): Move[] {
  const moves: Move[] = [];
  const board = new Board(position, moves);
  for (const step of steps) board.make(step);
  return moves;
}
