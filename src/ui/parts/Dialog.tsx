import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useStrings } from '../services.ts';
import { Icon } from './Icon.tsx';

export const CROSS_ICON = 'M6 6l12 12M18 6 6 18';

interface Props {
  title: string;
  /** A class for its contents' own styles. */
  look?: string;
  onClose(): void;
  /** Its keys reach nothing behind it, but this. */
  onKey?(event: KeyboardEvent): void;
  children: ComponentChildren;
}

/** A sheet over the screen. Its cross, Escape and a press outside it close it. */
export function Dialog({ title, look = '', onClose, onKey, children }: Props): JSX.Element {
  const { nav } = useStrings();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const isClosed = useRef(false);

  // The browser's `close` event comes a frame late, and a key pressed before it would answer the sheet.
  function close(): void {
    if (isClosed.current) return;
    isClosed.current = true;
    dialog.current?.close();
    onClose();
  }

  return (
    <dialog
      class="dialog"
      aria-label={title}
      data-guarded
      ref={dialog}
      onCancel={close}
      onClose={close}
      onClick={({ target }) => target === dialog.current && close()}
      onKeyDown={(event) => {
        event.stopPropagation();
        onKey?.(event);
      }}
    >
      <header>
        <h2 key={title}>{title}</h2>
        <button
          type="button"
          class="round"
          data-action="close"
          aria-label={nav.close}
          onClick={close}
        >
          <Icon path={CROSS_ICON} />
        </button>
      </header>
      <div class={`contents ${look}`}>{children}</div>
    </dialog>
  );
}
