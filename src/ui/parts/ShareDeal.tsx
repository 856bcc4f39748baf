import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useMenuStrings } from '../i18n/useMenuStrings.ts';
import { dealPath, type NamedDeal } from '../navigation/routes.ts';
import { useServices } from '../services.ts';

interface Props {
  deal: NamedDeal;
  /** Shown in place of the button's name. */
  children?: ComponentChildren;
}

/** By the share sheet, else the clipboard, else as a link to copy by hand. */
export function ShareDeal({ deal, children }: Props): JSX.Element {
  const { notices } = useServices();
  const { share, games } = useMenuStrings();
  const [showsLink, setShowsLink] = useState(false);
  const url = location.origin + dealPath(deal);

  async function send(): Promise<void> {
    try {
      await navigator.share({
        title: 'Solitaire TH',
        text: share.message(games[deal.game][0]),
        url,
      });
    } catch (error) {
      // The player closed the sheet, or it is open already.
      if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return;
      await navigator.clipboard.writeText(url);
      notices.notify(share.copied);
    }
  }

  const press = (): void => {
    if (showsLink) setShowsLink(false);
    else send().catch(() => setShowsLink(true));
  };
  return (
    <>
      <button type="button" class="share" data-once onClick={press}>
        {children ? <span class="spoken-only">{share.button} </span> : share.button}
        {children}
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
