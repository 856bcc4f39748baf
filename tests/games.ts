import { rulesOf } from '../src/engine/compile.ts';
import { followLog } from '../src/engine/follow-log.ts';
import { GAME_IDS } from '../src/engine/games.ts';

/** Every game's rules, by its id. */
export const GAMES = Object.fromEntries(GAME_IDS.map((game) => [game, rulesOf(game)]));

/** The position at the deal, and after each word. */
export function positionsOf(game, seed, words) {
  return followLog(GAMES[game], seed, words).map((line) => line.position);
}
