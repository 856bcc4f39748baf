import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { formatSeconds } from '../../protocol/minutes.ts';
import { Text } from '../parts/Text.tsx';
import { useStrings } from '../services.ts';

interface Props {
  seconds: ReadonlySignal<number>;
  hidden?: boolean;
}

export function Clock({ seconds, hidden }: Props): JSX.Element {
  const { play } = useStrings();
  return (
    <span class="clock" role="timer" aria-label={play.clock} translate={false} hidden={hidden}>
      <Text>{formatSeconds(seconds.value)}</Text>
    </span>
  );
}
