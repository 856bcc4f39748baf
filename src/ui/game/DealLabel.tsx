import type { JSX } from 'preact';
import type { GameInPlay } from '../../play/session/game-in-play.ts';
import { DealName } from '../parts/DealName.tsx';
import { Icon } from '../parts/Icon.tsx';
import { ShareDeal } from '../parts/Share.tsx';

const SHARE_ICON = 'M12 15V3M8 7l4-4 4 4M6 11H5v10h14V11h-1';

/** Names a game's deal unless it is a secret, and shares it until the result card does. */
export function DealLabel({ game }: { game: GameInPlay }): JSX.Element | null {
  const deal = game.deal.peek();
  const status = game.status.value;
  // Nobody asked for this one by name, and its card can share it.
  if (game.isRelaxed && deal.origin.kind === 'new') return null;
  if (status === 'won' || status === 'time-up') return <DealName deal={deal} />;
  if (game.mode.value.kind === 'ranked' && deal.origin.kind !== 'daily') return null;
  return (
    <ShareDeal deal={deal}>
      <DealName deal={deal} />
      <Icon path={SHARE_ICON} />
    </ShareDeal>
  );
}
