import { type Signal, signal } from '@preact/signals';
import type { GameInPlay } from '../../play/session/game-in-play.ts';
import { pathOf } from '../navigation/paths.ts';
import type { Visit } from '../navigation/router.ts';
import type { GameServices } from '../services.ts';

export interface NewDeal {
  /** The game's sheet is open, or on its way. */
  isAsking: Signal<boolean>;
  /** Deals at once, unless that would cost a game that has begun: then it opens the sheet. */
  press(): void;
  deal(relaxed?: boolean): void;
}

export function makeNewDeal(
  { session, router, settings }: GameServices,
  game: GameInPlay,
): NewDeal {
  const isAsking = signal(false);
  let dealingAt: Visit | null = null;

  async function dealNext(relaxed: boolean): Promise<void> {
    const visit = router.visit.peek();
    dealingAt = visit;
    const intent = await session.leaveForNewDeal(game, relaxed);
    if (router.visit.peek() !== visit) return;
    router.replace(pathOf({ screen: 'play', game: game.rules.id, relaxed }), intent);
    dealingAt = router.visit.peek();
  }

  // Asking again would start the wait for a ticket again.
  const isDealing = (): boolean => dealingAt === router.visit.peek();

  function deal(relaxed = game.isRelaxed || settings.current.peek().relaxed): void {
    const { origin } = game.deal.peek();
    // A run is given up only from its sheet, and what follows it is its challenge.
    isAsking.value = origin.kind === 'challenge' && game.isUnderWay;
    if (origin.kind === 'challenge') {
      if (!game.isUnderWay) router.go(pathOf({ screen: 'challenge', id: origin.challenge }));
      return;
    }
    // A frozen game's slot is another tab's, and so is the game that this would end.
    if (game.status.peek() !== 'frozen' && !isDealing()) void dealNext(relaxed);
  }

  function press(): void {
    const hasStake = game.isUnderWay && game.deal.peek().isBegun && !isDealing();
    if (hasStake && !isAsking.peek()) isAsking.value = true;
    else deal();
  }

  return { isAsking, press, deal };
}
