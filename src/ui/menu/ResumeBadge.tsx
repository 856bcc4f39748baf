import type { JSX } from 'preact';
import { clockNow, isTimed, type Open, type Summary, statusOf } from '../../play/session/deals.ts';
import { formatSeconds } from '../format.ts';
import { useTicking } from '../parts/useTicking.ts';
import { useStrings } from '../services.ts';

/** Says that a game waits, and shows its clock, which is still running. */
export function ResumeBadge({ deal }: { deal: Open<Summary> }): JSX.Element {
  const { menu, play } = useStrings();
  const seconds = useTicking(() => Math.floor(clockNow(deal) / 1000));
  if (statusOf(deal) === 'time-up') return <em class="badge over">{play.timeUp}</em>;
  return (
    <em class="badge">
      <span>{menu.resume}</span>{' '}
      {isTimed(deal) && <span translate={false}>{formatSeconds(seconds)}</span>}
    </em>
  );
}
