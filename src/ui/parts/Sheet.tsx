import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { onBareEnter } from '../input/enter.ts';

/** Enter is a card's own only after this long without one. Until then it was meant for the board. */
const QUIET_MS = 1_000;

/** Calls back on an Enter that ends a quiet spell, counted from now. Returns how to stop. */
function onConsideredEnter(callback: () => void): () => void {
  let quietSinceMs = performance.now();
  // Releases, since a stray press is swallowed before it gets here and must still count.
  function onRelease({ key, timeStamp }: KeyboardEvent): void {
    if (key === 'Enter') quietSinceMs = Math.max(quietSinceMs, timeStamp);
  }
  document.addEventListener('keyup', onRelease);
  const stop = onBareEnter(({ timeStamp }) => {
    if (timeStamp - quietSinceMs >= QUIET_MS) callback();
  });
  return () => {
    stop();
    document.removeEventListener('keyup', onRelease);
  };
}

interface Props {
  title: string;
  result?: 'won' | 'time-up';
  onEnter: () => void;
  children: ComponentChildren;
}

/** A card over the board. It is not modal: the menu and the help stay within reach. */
export function Sheet({ title, result, onEnter, children }: Props): JSX.Element {
  const sheet = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    sheet.current?.focus({ preventScroll: true });
    return onConsideredEnter(onEnter);
  }, []);
  return (
    <section
      class="sheet"
      role="dialog"
      aria-label={title}
      data-guarded
      data-result={result}
      tabIndex={-1}
      ref={sheet}
    >
      <h2>{title}</h2>
      {children}
    </section>
  );
}
