import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Icon } from './Icon.tsx';
import { Text } from './Text.tsx';

interface Props {
  /** Its mark, if it has one just now. */
  action?: string;
  icon: string;
  label: string;
  /** It stays focusable when it has nothing to do, so the focus is never dropped. */
  idle?: ReadonlySignal<boolean> | boolean;
  /** A double click is one press. */
  once?: boolean;
  onPress: () => void;
}

/** A button of a toolbar. */
export function Tool({ action, icon, label, idle, once, onPress }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="tool"
      data-action={action}
      data-once={once}
      aria-disabled={idle}
      onClick={onPress}
    >
      <Icon path={icon} />
      <Text>{label}</Text>
    </button>
  );
}
