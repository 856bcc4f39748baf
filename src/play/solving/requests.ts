import type { GameId } from '../../engine/games.ts';
import { loadRules } from '../../engine/load-rules.ts';
import type { Play } from '../../engine/notation.ts';
import type { Position } from '../../engine/position.ts';
import { isStuck } from '../../engine/stuck.ts';
import { shorten } from '../../solver/shorten.ts';
import { solve } from '../../solver/solve.ts';

/** `prove` wants only the result; `plan` also a line fit to show; `stuck` needs no solver. */
export interface SolverRequest {
  kind: 'prove' | 'plan' | 'stuck';
  game: GameId;
  position: Position;
  /** In nodes, so that a slow phone gives the same answer later. */
  nodes: number;
}

export interface SolverResult {
  result: 'won' | 'impossible' | 'unknown';
  plays: Play[];
}

export async function answer(request: SolverRequest): Promise<SolverResult> {
  const { kind, game, position, nodes } = request;
  const rules = await loadRules(game);
  if (kind === 'stuck')
    return { result: isStuck(rules, position) ? 'impossible' : 'unknown', plays: [] };
  const solution = solve(rules, position, { nodes });
  const wantsPlays = kind === 'plan' && solution.result === 'won';
  return {
    result: solution.result,
    plays: wantsPlays ? shorten(rules, position, solution.plays) : [],
  };
}
