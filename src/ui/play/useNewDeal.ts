import { type ReadonlySignal, useSignal, useSignalEffect } from '@preact/signals';
import { useRef } from 'preact/hooks';
import type { Game } from '../../play/game.ts';
import { leaveForNewDeal } from '../../play/table.ts';
import { type Address, address, goInstead } from '../address.ts';
import { tableText } from '../i18n/language.ts';
import { notify } from '../notices.ts';

const CONFIRM_WITHIN_MS = 4_000;

/** New deal, which takes a second press while it would cost a game that has begun. */
export function useNewDeal(game: Game): { isConfirming: ReadonlySignal<boolean>; newDeal(): void } {
  const isConfirming = useSignal(false);
  const dealingAt = useRef<Address | null>(null);

  useSignalEffect(() => {
    if (!isConfirming.value) return undefined;
    const timer = setTimeout(() => {
      isConfirming.value = false;
    }, CONFIRM_WITHIN_MS);
    return () => clearTimeout(timer);
  });

  async function deal(): Promise<void> {
    goInstead(`/play/${game.saved.peek().game}`, await leaveForNewDeal(game));
    dealingAt.current = address.peek();
  }

  function newDeal(): void {
    const status = game.status.peek();
    const saved = game.saved.peek();
    // The slot is another tab's, and so is the game that this would end.
    if (status === 'frozen') return;
    // Asking again would start the wait for a ticket again.
    if (dealingAt.current === address.peek()) return;
    isConfirming.value = status === 'playing' && saved.words.length > 0 && !isConfirming.peek();
    if (isConfirming.peek()) notify(tableText.peek().say.confirmNewDeal);
    else void deal();
  }

  return { isConfirming, newDeal };
}
