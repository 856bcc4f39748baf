import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { Game } from '../../play/session/game.ts';
import { hasBegun } from '../../play/session/saved-games.ts';
import { useMenuStrings } from '../i18n/useMenuStrings.ts';
import { pathOf } from '../navigation/routes.ts';
import { useLoaded } from '../parts/useLoaded.ts';
import { useLazyServices } from '../services.ts';

const OFFERED_SECONDS = 15;

/** Offers the game that New deal has just ended, until this one is well under way. */
export function LastGameLink({ game }: { game: Game }): JSX.Element | null {
  const { reviews } = useLazyServices();
  const { menu } = useMenuStrings();
  const isEarly = useComputed(
    () =>
      game.status.value === 'playing' &&
      (game.seconds.value < OFFERED_SECONDS || !hasBegun(game.saved.value)),
  );
  const id = useLoaded(() => reviews.leftFor(game.saved.peek()));
  if (!id || !isEarly.value) return null;
  return (
    <a class="last-game" href={pathOf({ screen: 'review', id })}>
      {menu.reviewLast}
    </a>
  );
}
