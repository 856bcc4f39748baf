import type { JSX } from 'preact';
import { useStrings } from '../services.ts';

/** A win's time, which opens its replay. */
export function TimeLink({ path, time }: { path: string; time: string }): JSX.Element {
  const { replay } = useStrings();
  return (
    <a class="time" href={path} aria-label={replay.watch(time)}>
      {time}
    </a>
  );
}
