import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameId } from '../../engine/games.ts';
import { text } from '../i18n/text.ts';
import { notify } from '../notices.ts';

/** By the share sheet, else the clipboard, else as a link to copy by hand. */
export function ShareDeal({ game, seed }: { game: GameId; seed: string }): JSX.Element {
  const { share, games } = text.value;
  const [showsLink, setShowsLink] = useState(false);
  const url = `${location.origin}/play/${game}/${seed}`;

  async function send(): Promise<void> {
    try {
      await navigator.share({ title: 'Solitaire TH', text: share.message(games[game][0]), url });
    } catch (error) {
      // The player closed the sheet.
      if ((error as Error).name === 'AbortError') return;
      await navigator.clipboard.writeText(url);
      notify(share.copied);
    }
  }

  return (
    <>
      <button type="button" onClick={() => void send().catch(() => setShowsLink(true))}>
        {share.button}
      </button>
      {showsLink && (
        <input
          readOnly
          value={url}
          aria-label={share.link}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  );
}
