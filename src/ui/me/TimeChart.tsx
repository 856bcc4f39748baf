import type { JSX } from 'preact';
import { meanOfLast, SHORT_MEAN } from '../../play/records/statistics.ts';
import { formatSeconds } from '../../protocol/minutes.ts';
import { useStrings } from '../services.ts';

const MOST_BARS = 40;
const FEWEST_PLACES = 12;
const SIZE = { width: 320, height: 84, axis: 38, top: 8 };

/** The latest winning times as bars, oldest first, with the fastest picked out and a line for their rolling mean. */
export function TimeChart({ timesMs }: { timesMs: number[] }): JSX.Element {
  const shown = timesMs.slice(-MOST_BARS);
  const [fastestMs, slowestMs] = [Math.min(...shown), Math.max(...shown)];
  const topMinutes = Math.max(1, Math.ceil(slowestMs / 60_000));
  const pitch = (SIZE.width - SIZE.axis) / Math.max(shown.length, FEWEST_PLACES);
  const yOf = (timeMs: number): number =>
    SIZE.top + SIZE.height * (1 - timeMs / (topMinutes * 60_000));
  const clock = (timeMs: number): string => formatSeconds(Math.floor(timeMs / 1000));
  const label = useStrings().stats.chart(shown.length, clock(fastestMs), clock(slowestMs));
  const means = shown.flatMap((_, index) => {
    const meanMs = meanOfLast(
      timesMs.slice(0, timesMs.length - shown.length + index + 1),
      SHORT_MEAN,
    );
    return meanMs === null ? [] : `${SIZE.axis + (index + 0.5) * pitch},${yOf(meanMs)}`;
  });
  return (
    <svg
      class="chart"
      viewBox={`0 0 ${SIZE.width} ${SIZE.height + 2 * SIZE.top}`}
      role="img"
      aria-label={label}
    >
      {[0, 30_000 * topMinutes, 60_000 * topMinutes].map((timeMs) => (
        <g key={timeMs}>
          <path d={`M${SIZE.axis} ${yOf(timeMs)}H${SIZE.width}`} />
          <text x={SIZE.axis - 6} y={yOf(timeMs) + 4}>
            {clock(timeMs)}
          </text>
        </g>
      ))}
      {shown.map((timeMs, index) => (
        <rect
          key={index}
          class={timeMs === fastestMs ? 'fastest' : undefined}
          x={SIZE.axis + (index + 0.15) * pitch}
          y={yOf(timeMs)}
          width={pitch * 0.7}
          height={yOf(0) - yOf(timeMs)}
          rx="2"
        />
      ))}
      <polyline points={means.join(' ')} />
    </svg>
  );
}
