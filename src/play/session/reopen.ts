import type { Rules } from '../../engine/rules.ts';
import { isSeed } from '../../engine/seeds.ts';
import { type SavedGame, winIdOf } from '../../storage/saved-game.ts';
import type { WinStore } from '../../storage/wins.ts';
import { wasSetBack } from './clock.ts';
import { type GameState, stateOf } from './game-state.ts';

/** Null: it has been won since it was saved. */
export type Reopened = { saved: SavedGame; state: GameState } | 'damaged' | null;

/** A ranked game as it stands after time away, when the app could not watch the device's clock. */
function afterAbsence(saved: SavedGame): SavedGame {
  const { standing, clock, won } = saved;
  if (won || typeof standing === 'string') return saved;
  if (wasSetBack(clock)) return { ...saved, standing: 'clock-set-back' };
  // The device's clock may have been corrected meanwhile, and a live claim would then be refused.
  return { ...saved, standing: { ...standing, fresh: false } };
}

/** Plays a saved game's log again, to where it stood. */
export async function reopen(
  winStore: WinStore,
  rules: Rules,
  saved: SavedGame,
): Promise<Reopened> {
  const { game, seed, standing, words, times, won } = saved;
  // Storage can miss a game's last moves and take its win later. A second win would replace that.
  if (typeof standing === 'object' && !won && (await winStore.find(winIdOf(saved)))) return null;
  const isWhole = game === rules.id && isSeed(game, seed) && times.length === words.length;
  const state = isWhole ? stateOf(rules, seed, words) : null;
  if (!state || won !== rules.isWon(state.line.position)) return 'damaged';
  return { saved: afterAbsence(saved), state };
}
