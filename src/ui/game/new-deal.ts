import { type ReadonlySignal, signal } from '@preact/signals';
import type { GameInPlay } from '../../play/session/game-in-play.ts';
import { pathOf } from '../navigation/paths.ts';
import type { Visit } from '../navigation/router.ts';
import type { GameServices } from '../services.ts';

const CONFIRM_WITHIN_MS = 4_000;

export interface NewDealButton {
  /** It has been pressed once, and asks for a second press. */
  isConfirming: ReadonlySignal<boolean>;
  press(): void;
  withdraw(): void;
}

/** New deal, which takes a second press while it would cost a game that has begun. */
export function makeNewDeal(
  { session, router, notices, language }: GameServices,
  game: GameInPlay,
): NewDealButton {
  const isConfirming = signal(false);
  let dealingAt: Visit | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function withdraw(): void {
    clearTimeout(timer);
    isConfirming.value = false;
  }

  function ask(): void {
    isConfirming.value = true;
    timer = setTimeout(withdraw, CONFIRM_WITHIN_MS);
    notices.notify(language.strings.peek().say.confirmNewDeal);
  }

  async function deal(): Promise<void> {
    withdraw();
    const visit = router.visit.peek();
    dealingAt = visit;
    const { intent, relaxed } = await session.leaveForNewDeal(game);
    if (router.visit.peek() !== visit) return;
    router.replace(pathOf({ screen: 'play', game: game.rules.id, relaxed }), intent);
    dealingAt = router.visit.peek();
  }

  function press(): void {
    const status = game.status.peek();
    // The slot is another tab's, and so is the game that this would end.
    if (status === 'frozen') return;
    // A pause blocks every key, and here the button is out of sight.
    if (status === 'paused') return;
    // Asking again would start the wait for a ticket again.
    if (dealingAt === router.visit.peek()) return;
    if (status === 'playing' && game.deal.peek().isBegun && !isConfirming.peek()) ask();
    else void deal();
  }

  return { isConfirming, press, withdraw };
}
