import { rulesOf } from '../../engine/compile.ts';
import type { GameId } from '../../engine/games.ts';
import type { Play } from '../../engine/notation.ts';
import type { Position } from '../../engine/position.ts';
import { explain } from '../../solver/coaching/explain.ts';
import { coachLine } from '../../solver/coaching/line.ts';
import type { Reason } from '../../solver/coaching/reason.ts';
import { type Grade, gradeOf } from '../../solver/difficulty/grade.ts';
import { solve } from '../../solver/solve.ts';

export type { Reason, ReasonKind } from '../../solver/coaching/reason.ts';

/** `prove` wants only the result; `plan` also a line fit to show; `grade` needs no solver. */
export interface SolverRequest {
  kind: 'prove' | 'plan' | 'grade';
  game: GameId;
  position: Position;
  /** In nodes, so that a slow phone gives the same answer later. */
  nodes: number;
}

export interface SolverResult {
  result: 'won' | 'impossible' | 'unknown';
  plays: Play[];
  /** Of a plan, one for each play. */
  reasons?: Reason[];
  grade?: Grade | null;
}

export async function answer(request: SolverRequest): Promise<SolverResult> {
  const { kind, game, position, nodes } = request;
  const rules = rulesOf(game);
  if (kind === 'grade') return { result: 'unknown', plays: [], grade: gradeOf(rules, position) };
  const solution = solve(rules, position, { nodes });
  if (kind !== 'plan' || solution.result !== 'won') return { result: solution.result, plays: [] };
  const plays = coachLine(rules, position, solution.plays);
  return { result: 'won', plays, reasons: explain(rules, position, plays) };
}
