import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { onBareEnter, SEEN_MS } from '../input/enter.ts';

interface Props {
  title: string;
  result?: 'won' | 'time-up';
  onEnter: () => void;
  children: ComponentChildren;
}

/** A card over the board. It is not modal: the way to the menu stays within reach. */
export function Sheet({ title, result, onEnter, children }: Props): JSX.Element {
  const sheet = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // Its name form may have taken the focus already.
    if (!sheet.current?.contains(document.activeElement))
      sheet.current?.focus({ preventScroll: true });
    const shownMs = performance.now();
    return onBareEnter(({ timeStamp }) => timeStamp - shownMs >= SEEN_MS && onEnter());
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
