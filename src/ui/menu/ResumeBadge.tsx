import type { JSX } from 'preact';
import { clockNow, isTimed, type Open, type Summary, statusOf } from '../../play/session/deals.ts';
import { formatSeconds } from '../../protocol/minutes.ts';
import { useTicking } from '../parts/useTicking.ts';
import { useServices, useStrings } from '../services.ts';

/** A waiting game's clock, which is still running, unless the player would rather not see clocks. */
export function RunningClock({ deal }: { deal: Open<Summary> }): JSX.Element | null {
  const { hideClock, relaxed } = useServices().settings.current.value;
  const seconds = useTicking(() => Math.floor(clockNow(deal) / 1000));
  if (!isTimed(deal) || hideClock || relaxed) return null;
  return <span translate={false}>{formatSeconds(seconds)}</span>;
}

/** Says that a game waits. */
export function ResumeBadge({ deal }: { deal: Open<Summary> }): JSX.Element {
  const { menu, play } = useStrings();
  if (statusOf(deal) === 'time-up') return <em class="badge over">{play.timeUp}</em>;
  return (
    <em class="badge">
      <span>{menu.resume}</span> <RunningClock deal={deal} />
    </em>
  );
}
