import { GAMES, type GameId } from '../../engine/games.ts';
import type { Play } from '../../engine/notation.ts';
import type { Position } from '../../engine/position.ts';
import { isStuck } from '../../engine/stuck.ts';
import { shorten } from '../../solver/shorten.ts';
import { solve } from '../../solver/solve.ts';

/** `prove` wants only the result; `plan` also a line fit to show; `stuck` needs no solver. */
export interface Question {
  kind: 'prove' | 'plan' | 'stuck';
  game: GameId;
  position: Position;
  /** In nodes, so that a slow phone gives the same answer later. */
  nodes: number;
}

export interface Finding {
  result: 'won' | 'impossible' | 'unknown';
  plays: Play[];
}

export function answer({ kind, game, position, nodes }: Question): Finding {
  if (kind === 'stuck') {
    return { result: isStuck(GAMES[game], position) ? 'impossible' : 'unknown', plays: [] };
  }
  const solution = solve(game, position, { nodes });
  const wantsPlays = kind === 'plan' && solution.result === 'won';
  return {
    result: solution.result,
    plays: wantsPlays ? shorten(game, position, solution.plays) : [],
  };
}
