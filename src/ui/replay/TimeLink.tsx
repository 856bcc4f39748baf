import type { JSX } from 'preact';
import { formatTime } from '../format.ts';
import { useLazyStrings } from '../i18n/useLazyStrings.ts';
import { pathOf } from '../navigation/paths.ts';

/** A ranked win's time, which opens its replay. It takes presses on the whole of its row. */
export function TimeLink({
  timeMs,
  ...win
}: {
  winId: string;
  dealId?: string;
  timeMs: number;
}): JSX.Element {
  const { leaderboard } = useLazyStrings();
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
