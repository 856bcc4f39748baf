import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { fittedOf } from '../../search/fitted.ts';
import { playCasually } from './casual-player.ts';

export type Grade = 'easy' | 'hard';

/** Halfway between how far the casual player gets on average and at best: 1 if it always wins. */
export function easeOf(rules: Rules, position: Position, attempts: number): number {
  const ends = Array.from({ length: attempts }, (_, each) => playCasually(rules, position, each));
  const mean = ends.reduce((sum, end) => sum + end) / attempts;
  return (mean + Math.max(...ends)) / 2;
}

/** What a deal is if it can be won, which this does not tell. Null for the many between the two. */
export function gradeOf(rules: Rules, position: Position): Grade | null {
  const { attempts, hard, easy } = fittedOf(rules.id).grades;
  const ease = easeOf(rules, position, attempts);
  if (ease >= easy) return 'easy';
  return ease <= hard ? 'hard' : null;
}
