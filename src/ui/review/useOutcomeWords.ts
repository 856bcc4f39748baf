import { type DealFacts, isRelaxed, isTimed, isWon, statusOf } from '../../play/session/deals.ts';
import { formatDuration, formatTime } from '../format.ts';
import { useServices, useStrings } from '../services.ts';

/** A win's time, if it has one to show. A relaxed one has none, unless the player wants the clock. */
export function useWinningTime(): (deal: DealFacts) => string | null {
  const { relaxedClock } = useServices().settings.current.value;
  return (deal) => {
    if (!isWon(deal)) return null;
    if (isTimed(deal)) return formatTime(deal.outcome.timeMs);
    return isRelaxed(deal) && relaxedClock ? formatDuration(deal.outcome.timeMs) : null;
  };
}

/** What has become of a deal. */
export function useOutcomeWords(): (deal: DealFacts) => string {
  const { review, stats } = useStrings();
  const timeOf = useWinningTime();
  return (deal) => {
    const time = timeOf(deal);
    return time ? review.wonIn(time) : stats.outcomes[statusOf(deal)];
  };
}
