import type { JSX } from 'preact';
import { formatTime } from '../format.ts';
import { text } from '../i18n/text.ts';
import { replayPath } from './paths.ts';

/** A ranked win's time, which opens its replay. It takes presses on the whole of its row. */
export function TimeLink({ seed, timeMs }: { seed: string; timeMs: number }): JSX.Element {
  const time = formatTime(timeMs);
  return (
    <a class="time" href={replayPath(seed)} aria-label={text.value.tables.watch(time)}>
      {time}
    </a>
  );
}
