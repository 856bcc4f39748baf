import type { JSX } from 'preact';
import { formatTime } from '../format.ts';
import { useStrings } from '../services.ts';

/** A ranked win's time, which opens its replay. It takes presses on the whole of its row. */
export function TimeLink({ path, timeMs }: { path: string; timeMs: number }): JSX.Element {
  const { leaderboard } = useStrings();
  const time = formatTime(timeMs);
  return (
    <a class="time" href={path} aria-label={leaderboard.watch(time)}>
      {time}
    </a>
  );
}
