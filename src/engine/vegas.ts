// The Vegas score needs only a position, so a deal's record can keep it without the other scores' code.
import { declarationOf, type GameId } from './games.ts';
import { cardsHome } from './home.ts';
import type { Position } from './position.ts';
import type { Rules } from './rules.ts';

export const VEGAS_AT_DEAL = -52;
const FOR_A_CARD = 5;

export function vegasScore(rules: Rules, position: Position): number {
  return VEGAS_AT_DEAL + FOR_A_CARD * cardsHome(rules, position);
}

/** Whether its deals' scores add up to a running balance. */
export function hasBalance(game: GameId): boolean {
  return declarationOf(game).score === 'vegas';
}
