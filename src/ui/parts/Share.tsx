import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dealPath, type NamedDeal } from '../navigation/paths.ts';
import { useServices, useStrings } from '../services.ts';

interface Props {
  path: string;
  message: string;
  /** The clipboard gets the message too, and not the link alone. */
  copiesMessage?: boolean;
  linkLabel: string;
  children: ComponentChildren;
}

/** By the share sheet, else the clipboard, else as a link to copy by hand. */
export function Share({ path, message, copiesMessage, linkLabel, children }: Props): JSX.Element {
  const { notices } = useServices();
  const { share } = useStrings();
  const [showsLink, setShowsLink] = useState(false);
  const url = location.origin + path;
  const copied = copiesMessage ? `${message} ${url}` : url;

  async function send(): Promise<void> {
    try {
      await navigator.share({ title: 'Solitaire TH', text: message, url });
    } catch (error) {
      // The player closed the sheet, or it is open already.
      if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return;
      await navigator.clipboard.writeText(copied);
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
        {children}
      </button>
      {showsLink && (
        <input
          readOnly
          dir="auto"
          value={copied}
          aria-label={linkLabel}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  );
}

/** Any `children` are shown in place of the button's name. */
export function ShareDeal({
  deal,
  children,
}: {
  deal: NamedDeal;
  children?: ComponentChildren;
}): JSX.Element {
  const { share, games } = useStrings();
  return (
    <Share path={dealPath(deal)} message={share.message(games[deal.game])} linkLabel={share.link}>
      {children ? <span class="spoken-only">{share.button} </span> : share.button}
      {children}
    </Share>
  );
}
