import { useSignal, useSignalEffect } from '@preact/signals';
import type { GameInPlay } from '../../play/session/game-in-play.ts';
import { useServices, useStrings } from '../services.ts';
import { useTrailing } from './useTrailing.ts';

/** The question waits for a pause, so that quick play does not ask it at every move. */
const PAUSE_MS = 500;

/** Whether the visible cards leave nothing to do. Asking costs the game nothing. */
export function useIsStuck(game: GameInPlay): boolean {
  const { notices, hintClient } = useServices();
  const { hint } = useStrings();
  const isStuck = useSignal(false);
  const shown = useTrailing(game.position);

  useSignalEffect(() => {
    const position = shown.value;
    let isCurrent = true;
    async function check(): Promise<void> {
      const answer = await hintClient.ask({ game: game.rules.id, position, nth: null });
      if (!isCurrent || position !== game.position.peek() || answer?.kind !== 'lost') return;
      isStuck.value = true;
      notices.announce(hint.lost);
    }
    const timer = setTimeout(check, PAUSE_MS);
    return () => {
      isCurrent = false;
      isStuck.value = false;
      clearTimeout(timer);
    };
  });
  return isStuck.value;
}
