import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isPublic } from '../../play/wins/win.ts';
import { formatDuration, isolate } from '../format.ts';
import { dealPath, type NamedDeal, pathOf } from '../navigation/paths.ts';
import { useServices, useStrings } from '../services.ts';
import { Text } from './Text.tsx';

const COPIED_MS = 3_000;

interface HandOverProps {
  label: string;
  /** What is copied, unless `share` takes it first. */
  text: string;
  textLabel: string;
  share?: ShareData;
  /** It does not wait to be pressed, though a browser may refuse that. */
  atOnce?: boolean;
}

/** By the share sheet, else the clipboard, else as text to copy by hand. */
export function HandOver({ label, text, textLabel, share, atOnce }: HandOverProps): JSX.Element {
  const words = useStrings().share;
  const [state, setState] = useState<'idle' | 'copied' | 'by-hand'>('idle');
  useEffect(() => {
    const timer = state === 'copied' ? setTimeout(setState, COPIED_MS, 'idle') : undefined;
    return () => clearTimeout(timer);
  }, [state]);

  async function isShared(): Promise<boolean> {
    try {
      await navigator.share(share);
      return true;
    } catch (error) {
      // The player closed the sheet, or it is open already.
      return ['AbortError', 'InvalidStateError'].includes((error as Error).name);
    }
  }

  async function send(): Promise<void> {
    if (share && (await isShared())) return;
    await navigator.clipboard.writeText(text);
    setState('copied');
  }

  useEffect(() => void (atOnce && send().catch(() => {})), []);

  const press = (): void => {
    if (state === 'by-hand') setState('idle');
    else send().catch(() => setState('by-hand'));
  };
  return (
    <>
      <button type="button" class="share" aria-live="polite" data-once onClick={press}>
        <Text>{state === 'copied' ? words.copied : label}</Text>
      </button>
      {state === 'by-hand' && (
        <input
          readOnly
          dir="auto"
          value={text}
          aria-label={textLabel}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  );
}

interface ShareProps {
  label: string;
  path: string;
  message: string;
  /** The clipboard gets the message too, and not the link alone. */
  copiesMessage?: boolean;
  atOnce?: boolean;
}

export function Share({ label, path, message, copiesMessage, atOnce }: ShareProps): JSX.Element {
  const url = location.origin + path;
  return (
    <HandOver
      label={label}
      atOnce={atOnce}
      text={copiesMessage ? `${message} ${url}` : url}
      textLabel={useStrings().share.link}
      share={{ title: 'Solitaire TH', text: message, url }}
    />
  );
}

/** Where the deal's win is public, the link races it, and the message says whose it is. */
export function ShareDeal({ deal }: { deal: NamedDeal & { id: string } }): JSX.Element {
  const win = useServices().records.wins.value?.find(({ id }) => id === deal.id);
  const { share, games } = useStrings();
  const { game, seed } = deal;
  if (!win?.owner || !isPublic(win))
    return (
      <Share label={share.button} path={dealPath(deal)} message={share.message(games[game])} />
    );
  return (
    <Share
      label={share.button}
      path={pathOf({ screen: 'play', game, seed, race: { win: win.delivery.reply?.winId } })}
      message={share.race(isolate(win.owner.name), games[game], formatDuration(win.outcome.timeMs))}
    />
  );
}
