// What a player wants to know of a game before trying it.
import { declarationOf, type GameId } from '../../engine/games.ts';
import { fittedOf } from '../../search/fitted.ts';

/** An estimate: an ordinary player takes about this many times as long as the very fastest. */
const ORDINARY_PACE = 15;
/** The sample is good to no finer than twentieths. */
const STEPS = 20;

export interface Odds {
  minutes: number;
  /** The share of all deals that can be won. */
  winnable: number;
  /** `at-least` where the solver leaves many deals undecided. */
  kind: 'about' | 'at-least' | 'nearly-all';
}

export function oddsOf(game: GameId): Odds {
  const { won, unknown } = fittedOf(game).odds;
  const minutes = Math.round((declarationOf(game).floorSeconds * ORDINARY_PACE) / 60);
  const winnable = Math.round(won * STEPS) / STEPS;
  if (winnable === 1) return { minutes, winnable, kind: 'nearly-all' };
  if (unknown <= 1 / STEPS) return { minutes, winnable, kind: 'about' };
  return { minutes, winnable: Math.floor(won * STEPS) / STEPS, kind: 'at-least' };
}
