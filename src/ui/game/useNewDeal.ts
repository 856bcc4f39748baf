import { useSignal, useSignalEffect } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Game } from '../../play/session/game.ts';
import { hasBegun } from '../../play/session/saved-games.ts';
import type { NewDealButton } from '../lazy/chunks.ts';
import type { Visit } from '../navigation/router.ts';
import { pathOf } from '../navigation/routes.ts';
import { useServices } from '../services.ts';

const CONFIRM_WITHIN_MS = 4_000;

/** New deal, which takes a second press while it would cost a game that has begun. */
export function useNewDeal(game: Game): NewDealButton {
  const { session, router, notices, language } = useServices();
  const isConfirming = useSignal(false);
  const dealingAt = useRef<Visit | null>(null);
  const withdraw = (): void => {
    isConfirming.value = false;
  };

  useSignalEffect(() => {
    if (!isConfirming.value) return undefined;
    const timer = setTimeout(withdraw, CONFIRM_WITHIN_MS);
    return () => clearTimeout(timer);
  });
  useLayoutEffect(() => game.state.subscribe(withdraw), []);

  async function deal(): Promise<void> {
    const visit = router.visit.peek();
    dealingAt.current = visit;
    const { intent, relaxed } = await session.leaveForNewDeal(game);
    if (router.visit.peek() !== visit) return;
    router.replace(pathOf({ screen: 'play', game: game.rules.id, relaxed }), intent);
    dealingAt.current = router.visit.peek();
  }

  function press(): void {
    const status = game.status.peek();
    // The slot is another tab's, and so is the game that this would end.
    if (status === 'frozen') return;
    // A pause blocks every key, and here the button is out of sight.
    if (status === 'paused') return;
    // Asking again would start the wait for a ticket again.
    if (dealingAt.current === router.visit.peek()) return;
    isConfirming.value =
      status === 'playing' && hasBegun(game.saved.peek()) && !isConfirming.peek();
    if (isConfirming.peek()) notices.notify(language.strings.peek().say.confirmNewDeal);
    else void deal();
  }

  return { isConfirming: isConfirming.value, press };
}
