import { GAME_IDS, loadRules } from '../src/engine/games.ts';

/** Every game's rules, by its id. */
export const GAMES = Object.fromEntries(
  await Promise.all(GAME_IDS.map(async (game) => [game, await loadRules(game)])),
);
