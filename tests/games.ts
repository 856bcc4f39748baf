import { followLog } from '../src/engine/follow-log.ts';
import { GAME_IDS } from '../src/engine/games.ts';
import { loadRules } from '../src/engine/load-rules.ts';

/** Every game's rules, by its id. */
export const GAMES = Object.fromEntries(
  await Promise.all(GAME_IDS.map(async (game) => [game, await loadRules(game)])),
);

/** The position at the deal, and after each word. */
export function positionsOf(game, seed, words) {
  return followLog(GAMES[game], seed, words).map((line) => line.position);
}
