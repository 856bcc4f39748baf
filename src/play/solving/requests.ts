import { rulesOf } from '../../engine/compile.ts';
import type { GameId } from '../../engine/games.ts';
import type { Play } from '../../engine/notation.ts';
import type { Position } from '../../engine/position.ts';
import { explain } from '../../solver/coaching/explain.ts';
import { coachLine } from '../../solver/coaching/line.ts';
import type { Reason } from '../../solver/coaching/reason.ts';
import { type Grade, gradeOf } from '../../solver/difficulty/grade.ts';
import { isSoonWon, solve } from '../../solver/solve.ts';

export type { Reason, ReasonKind } from '../../solver/coaching/reason.ts';

export type SolverRequest = { game: GameId; position: Position } & (
  | {
      /** `prove` wants only the result, and `plan` also a line fit to show. */
      kind: 'prove' | 'plan';
      /** In nodes, so that a slow phone gives the same answer later. */
      nodes: number;
    }
  /** The result is `won` if the deal is fit to be dealt as winnable, or as one of that grade. */
  | { kind: 'winnable' | Grade }
);

export interface SolverResult {
  result: 'won' | 'impossible' | 'unknown';
  plays: Play[];
  /** Of a plan, one for each play. */
  reasons?: Reason[];
}

export async function answer(request: SolverRequest): Promise<SolverResult> {
  const { kind, game, position } = request;
  const rules = rulesOf(game);
  if (!('nodes' in request)) {
    const isOfGrade = kind === 'winnable' || gradeOf(rules, position) === kind;
    return { result: isOfGrade && isSoonWon(rules, position) ? 'won' : 'unknown', plays: [] };
  }
  const solution = solve(rules, position, { nodes: request.nodes });
  if (kind !== 'plan' || solution.result !== 'won') return { result: solution.result, plays: [] };
  const plays = coachLine(rules, position, solution.plays);
  return { result: 'won', plays, reasons: explain(rules, position, plays) };
}
