import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { keepFocus } from '../focus.ts';
import { text } from '../i18n/text.ts';

interface Props {
  label: string;
  message: string;
  takesFocus?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** A strip under the table. The cards make room for it, so it never covers one. */
export function Panel({ label, message, takesFocus, onClose, children }: Props): JSX.Element {
  const strip = useRef<HTMLElement>(null);
  // Its buttons come and go, and so does the strip itself.
  const hadFocus = strip.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus) keepFocus('.strip[tabindex]');
  });
  useLayoutEffect(() => {
    if (takesFocus) strip.current?.focus();
    return () => queueMicrotask(() => keepFocus());
  }, []);
  return (
    <section class="strip" aria-label={label} tabIndex={-1} ref={strip}>
      <p role="status">{message}</p>
      <div>
        {children}
        <PanelButton label={text.value.coach.close} onPress={onClose} />
      </div>
    </section>
  );
}

interface ButtonProps {
  label: string;
  idle?: boolean;
  onPress: () => void;
}

export function PanelButton({ label, idle, onPress }: ButtonProps): JSX.Element {
  return (
    <button type="button" class="button" aria-disabled={idle} onClick={onPress}>
      {label}
    </button>
  );
}
