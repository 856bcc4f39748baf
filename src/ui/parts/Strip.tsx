import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { keepFocus } from '../focus.ts';
import { useStrings } from '../services.ts';
import { Text } from './Text.tsx';

interface Props {
  label: string;
  /** Stands above the message. Even an empty one keeps its room, so that the cards do not jump. */
  lead?: string;
  message: string;
  takesFocus?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** A strip under the board. The cards make room for it, so it never covers one. */
export function Strip(props: Props): JSX.Element {
  const { label, lead, message, takesFocus, onClose, children } = props;
  const { nav } = useStrings();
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
    <section class="strip" data-guarded aria-label={label} tabIndex={-1} ref={strip}>
      <p role="status" class={lead === undefined ? undefined : 'led'}>
        {lead && (
          <strong>
            <Text>{lead}</Text>{' '}
          </strong>
        )}
        <Text>{message}</Text>
      </p>
      <div>
        {children}
        <StripButton label={nav.close} onPress={onClose} />
      </div>
    </section>
  );
}

interface ButtonProps {
  label: string;
  idle?: boolean;
  /** A double click is one press. */
  once?: boolean;
  onPress: () => void;
}

export function StripButton({ label, idle, once, onPress }: ButtonProps): JSX.Element {
  return (
    <button type="button" class="button" data-once={once} aria-disabled={idle} onClick={onPress}>
      <Text>{label}</Text>
    </button>
  );
}
