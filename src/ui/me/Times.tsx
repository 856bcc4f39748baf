import type { JSX } from 'preact';
import {
  LONG_MEAN,
  meanOfLast,
  SHORT_MEAN,
  type Statistics,
  trendMs,
} from '../../play/records/statistics.ts';
import { formatTime, secondsApart } from '../format.ts';
import { useFormats } from '../i18n/formats.ts';
import { Figures, shown } from '../parts/Figures.tsx';
import { Text } from '../parts/Text.tsx';
import { useStrings } from '../services.ts';
import { TimeChart } from './TimeChart.tsx';

/** One game's winning times, oldest first, and where they are heading. */
export function Times({ timesMs, bestMs }: Pick<Statistics, 'timesMs' | 'bestMs'>): JSX.Element {
  const { stats } = useStrings();
  const formats = useFormats();
  const changeMs = trendMs(timesMs);

  function describeTrend(): string {
    if (timesMs.length < SHORT_MEAN) return stats.meanAfter(SHORT_MEAN - timesMs.length);
    if (!changeMs) return stats.meansMean;
    const trend = changeMs < 0 ? stats.faster : stats.slower;
    return `${trend(formats.number(secondsApart(Math.abs(changeMs))))} ${stats.meansMean}`;
  }

  return (
    <div class="times">
      <Figures
        figures={[
          [stats.best, shown(bestMs, formatTime)],
          [stats.mean(SHORT_MEAN), shown(meanOfLast(timesMs, SHORT_MEAN), formatTime)],
          [stats.mean(LONG_MEAN), shown(meanOfLast(timesMs, LONG_MEAN), formatTime)],
        ]}
      />
      {timesMs.length > 1 && <TimeChart timesMs={timesMs} />}
      <p class="note">
        <Text>{describeTrend()}</Text>
      </p>
    </div>
  );
}
