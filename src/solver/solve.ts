import { GAMES, type GameId } from '../engine/games.ts';
import type { Position } from '../engine/position.ts';
import { solveFreeCell } from './freecell/search.ts';
import { solveKlondike } from './klondike/search.ts';
import type { Budget, Solution } from './search.ts';
import { solveSpider } from './spider.ts';

/** Looks for a win from any position that play can reach. It sees the face-down cards. */
export function solve(game: GameId, position: Position, budget: Budget): Solution {
  const rules = GAMES[game];
  if (rules.family === 'klondike') return solveKlondike(rules, position, budget);
  if (rules.family === 'freecell') return solveFreeCell(position, budget);
  return solveSpider(rules, position, budget);
}
