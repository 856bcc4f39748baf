import type { JSX } from 'preact';
import { formatTime } from '../format.ts';
import { pathOf } from '../navigation/paths.ts';
import { useStrings } from '../services.ts';

/** A ranked win's time, which opens its replay. It takes presses on the whole of its row. */
export function TimeLink({
  timeMs,
  ...win
}: {
  winId: string;
  dealId?: string;
  timeMs: number;
}): JSX.Element {
  const { leaderboard } = useStrings();
  const time = formatTime(timeMs);
  return (
    <a
      class="time"
      href={pathOf({ screen: 'replay', ...win })}
      aria-label={leaderboard.watch(time)}
    >
      {time}
    </a>
  );
}
