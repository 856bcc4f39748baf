import { type ReadonlySignal, useSignal, useSignalEffect } from '@preact/signals';
import type { Game } from '../../play/game.ts';
import { leaveForNewDeal } from '../../play/table.ts';
import { goInstead } from '../address.ts';
import { tableText } from '../i18n/language.ts';
import { notify } from '../notices.ts';

const CONFIRM_WITHIN_MS = 4_000;

/** New deal, which takes a second press while it would cost a game that has begun. */
export function useNewDeal(game: Game): { isConfirming: ReadonlySignal<boolean>; newDeal(): void } {
  const isConfirming = useSignal(false);

  useSignalEffect(() => {
    if (!isConfirming.value) return undefined;
    const timer = setTimeout(() => {
      isConfirming.value = false;
    }, CONFIRM_WITHIN_MS);
    return () => clearTimeout(timer);
  });

  function newDeal(): void {
    const status = game.status.peek();
    const saved = game.saved.peek();
    // The slot is another tab's, and so is the game that this would end.
    if (status === 'frozen') return;
    isConfirming.value = status === 'playing' && saved.words.length > 0 && !isConfirming.peek();
    if (isConfirming.peek()) notify(tableText.peek().say.confirmNewDeal);
    else void leaveForNewDeal(game).then((intent) => goInstead(`/play/${saved.game}`, intent));
  }

  return { isConfirming, newDeal };
}
