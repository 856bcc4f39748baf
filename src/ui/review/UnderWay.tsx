import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { giveUp } from '../../play/review/ended-games.ts';
import type { SavedGame } from '../../play/session/saved-games.ts';
import { resumePath } from '../navigation/paths.ts';
import { Page } from '../parts/Page.tsx';
import { useServices, useStrings } from '../services.ts';

interface Props {
  kind: 'under-way' | 'other-try';
  saved: SavedGame;
  /** The player has asked for it to be ended, and storage would not take that. */
  hasFailed: boolean;
  onEnded(): void;
}

/** In place of a review that would show the cards of a game that is still being played. */
export function UnderWay({ kind, saved, hasFailed, onEnded }: Props): JSX.Element {
  const services = useServices();
  const { review: words, games } = useStrings();
  const [isEnding, setIsEnding] = useState(false);

  async function end(): Promise<void> {
    if (isEnding) return;
    setIsEnding(true);
    await giveUp(services, saved);
    onEnded();
  }

  return (
    <Page title={words.title}>
      <p class="reviewed">
        <strong>{games[saved.game][0]}</strong> {games[saved.game][1]}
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
        <a class="button primary" href={resumePath(saved)}>
          {words.backToGame}
        </a>
      </div>
    </Page>
  );
}
