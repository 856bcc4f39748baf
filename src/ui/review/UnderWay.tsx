import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Deal } from '../../play/session/deals.ts';
import { resumePath } from '../navigation/paths.ts';
import { GameName } from '../parts/GameName.tsx';
import { Page } from '../parts/Page.tsx';
import { useServices, useStrings } from '../services.ts';

interface Props {
  kind: 'under-way' | 'other-try';
  deal: Deal;
  /** The player has asked for it to be ended, and storage would not take that. */
  hasFailed: boolean;
  onEnded(): void;
}

/** In place of a review that would show the cards of a game that is still being played. */
export function UnderWay({ kind, deal, hasFailed, onEnded }: Props): JSX.Element {
  const { session } = useServices();
  const { review: words } = useStrings();
  const [isEnding, setIsEnding] = useState(false);

  async function end(): Promise<void> {
    if (isEnding) return;
    setIsEnding(true);
    await session.leave([deal]);
    onEnded();
  }

  return (
    <Page title={words.title}>
      <p class="reviewed">
        <GameName game={deal.game} />
      </p>
      <p>{kind === 'under-way' ? words.underWay : words.otherTry}</p>
      {hasFailed && (
        <p class="problem" role="alert">
          {words.notEnded}
        </p>
      )}
      <div class="actions" data-guarded>
        <button
          type="button"
          class="button"
          data-action="give-up"
          data-once
          onClick={() => void end()}
        >
          {words.giveUp}
        </button>
        <a class="button primary" href={resumePath(deal)}>
          {words.backToGame}
        </a>
      </div>
    </Page>
  );
}
