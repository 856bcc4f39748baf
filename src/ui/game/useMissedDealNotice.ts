import { useEffect } from 'preact/hooks';
import type { GameInPlay } from '../../play/session/game-in-play.ts';
import { useServices, useStrings } from '../services.ts';

/** Tells the player, until they have made a move, that this is not the sort of deal they asked for. */
export function useMissedDealNotice(game: GameInPlay): void {
  const { notices } = useServices();
  const { missed: words, play } = useStrings();
  useEffect(() => {
    const { origin, isBegun } = game.deal.peek();
    if (origin.kind !== 'new' || !origin.missed || isBegun) return;
    const notice = origin.sort ? words.grade(play[origin.missed]) : words.proof;
    // It may follow word that the deal is practice, which must not be lost.
    notices.notify(`${notices.shown.peek()} ${notice}`.trim());
  }, []);
}
