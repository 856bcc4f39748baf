import type { GameId } from '../engine/games.ts';
import type { HintWeights, SolverWeights } from './features.ts';
import fitted from './fitted.json' with { type: 'json' };

/** The limits of ease that make a winnable deal Hard or Easy. */
export interface Grades {
  /** How many games the casual player has on each deal. */
  readonly attempts: number;
  /** The most ease that a Hard deal has, and the least that an Easy one has. */
  readonly hard: number;
  readonly easy: number;
}

/** How many deals the `Odds` are measured on. */
export const ODDS_DEALS = 200;

/** The shares of all deals that the solver wins, and that it cannot decide. */
export interface Odds {
  readonly won: number;
  readonly unknown: number;
}

/** What `npm run make -- fit` has worked out for a game. */
export interface Fitted {
  readonly solver: SolverWeights;
  readonly hint: HintWeights;
  readonly grades: Grades;
  readonly odds: Odds;
}

const FITTED: Partial<Record<GameId, Fitted>> = fitted;

export function fittedOf(game: GameId): Fitted {
  const ofGame = FITTED[game];
  if (!ofGame) throw new Error(`Nothing is fitted for ${game}. Run: npm run make -- fit ${game}`);
  return ofGame;
}
