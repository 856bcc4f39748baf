import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { hasSolver, type SolvableGame } from '../solvable.ts';
import { playCasually } from './casual-player.ts';

export type Grade = 'easy' | 'hard';

interface Scale {
  /** How many games the casual player has on each deal. */
  readonly attempts: number;
  /** The most ease that a Hard deal has, and the least that an Easy one has. */
  readonly hard: number;
  readonly easy: number;
}

/**
 * Each limit cuts off about an eighth of the game's winnable deals. Forty Thieves is slow to prove,
 * so there Hard is a quarter.
 */
const SCALES: Record<SolvableGame, Scale> = {
  klondike: { attempts: 12, hard: 0.265, easy: 1 },
  spider1: { attempts: 8, hard: 0.52, easy: 0.885 },
  spider2: { attempts: 12, hard: 0.12, easy: 0.275 },
  freecell: { attempts: 16, hard: 0.045, easy: 0.7 },
  klondike3: { attempts: 16, hard: 0.125, easy: 0.86 },
  spider4: { attempts: 16, hard: 0.084, easy: 0.15 },
  pyramid: { attempts: 12, hard: 0.725, easy: 1 },
  tripeaks: { attempts: 24, hard: 0.933, easy: 0.992 },
  golf: { attempts: 32, hard: 0.795, easy: 0.936 },
  yukon: { attempts: 10, hard: 0.185, easy: 0.84 },
  fortythieves: { attempts: 8, hard: 0.305, easy: 0.7 },
};

/** Halfway between how far the casual player gets on average and at best: 1 if it always wins. */
function easeOf(rules: Rules, position: Position, attempts: number): number {
  const ends = Array.from({ length: attempts }, (_, each) => playCasually(rules, position, each));
  const mean = ends.reduce((sum, end) => sum + end) / attempts;
  return (mean + Math.max(...ends)) / 2;
}

/** What a deal is if it can be won, which this does not tell. Null for the many between the two. */
export function gradeOf(rules: Rules, position: Position): Grade | null {
  if (!hasSolver(rules.id)) return null;
  const { attempts, hard, easy } = SCALES[rules.id];
  const ease = easeOf(rules, position, attempts);
  if (ease >= easy) return 'easy';
  return ease <= hard ? 'hard' : null;
}
