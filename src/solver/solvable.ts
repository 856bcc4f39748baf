// The app's first script imports this, so it holds no solver code.
import type { GameId } from '../engine/games.ts';

/** A game that is not here has no coach, winnable deals or daily deals. */
export const SOLVABLE_GAMES = [
  'klondike',
  'spider1',
  'spider2',
  'freecell',
  'klondike3',
  'spider4',
  'pyramid',
  'tripeaks',
  'golf',
  'yukon',
  'fortythieves',
] as const satisfies readonly GameId[];

export type SolvableGame = (typeof SOLVABLE_GAMES)[number];

export function hasSolver(game: GameId): game is SolvableGame {
  return SOLVABLE_GAMES.includes(game as SolvableGame);
}
