import { readLocal, writeLocal } from './local.ts';

const ASKED_ITEM = 'asked-to-persist';

/** Firefox alone puts the question to the player, which no feature test can tell. */
function promptsPlayer(): boolean {
  return /\bGecko\/\d/.test(navigator.userAgent);
}

/**
 * Asks the browser never to clear the app's storage. A player is asked once, answer or none. A
 * browser that decides by itself is asked each time, since it relents as the app is used more.
 */
export function askToPersist(): void {
  if (!navigator.storage?.persist) return;
  // With nowhere to note the question, it would be put at every win.
  if (promptsPlayer() && (readLocal(ASKED_ITEM) || !writeLocal(ASKED_ITEM, true))) return;
  navigator.storage.persist().catch(() => {});
}
