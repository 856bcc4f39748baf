import { formatDuration, formatTime } from '../format.ts';
import { useServices, useStrings } from '../services.ts';

/** How a win is told. A relaxed one has no time, unless the player wants the clock. */
export function useWonIn(): (timeMs: number, isRelaxed?: boolean) => string {
  const { relaxedClock } = useServices().settings.current.value;
  const { review, stats } = useStrings();
  return (timeMs, isRelaxed) => {
    if (!isRelaxed) return review.wonIn(formatTime(timeMs));
    return relaxedClock ? review.wonIn(formatDuration(timeMs)) : stats.outcomes.won;
  };
}
