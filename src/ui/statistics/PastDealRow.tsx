import type { JSX } from 'preact';
import { type ListedDeal, winIdOfDeal } from '../../play/records/history.ts';
import { formatDuration, formatTime } from '../format.ts';
import { useFormats } from '../i18n/formats.ts';
import { dealPath, pathOf, resumePath } from '../navigation/paths.ts';
import { DealName } from '../parts/DealName.tsx';
import { ShareDeal } from '../parts/Share.tsx';
import { useServices, useStrings } from '../services.ts';
import type { PlaceOf } from '../wins/usePlaces.ts';
import { useWin } from '../wins/useWins.ts';
import { WinState } from '../wins/WinState.tsx';

export function PastDealRow({
  deal,
  placeOf,
}: {
  deal: ListedDeal;
  placeOf: PlaceOf;
}): JSX.Element {
  const { relaxed, relaxedClock } = useServices().settings.current.value;
  const { stats, result, nav, review, play } = useStrings();
  const formats = useFormats();
  const { seed, outcome, isSecret, resumable } = deal;
  const isForTable = deal.ranked || (deal.daily && !relaxed);
  const win = useWin(deal.win && isForTable ? winIdOfDeal(deal) : null);
  function wonIn(timeMs: number): string {
    if (!deal.relaxed) return formatTime(timeMs);
    return relaxedClock ? formatDuration(timeMs) : stats.outcomes.won;
  }
  return (
    <li>
      <span>
        {formats.date(deal.dealtAt)}
        <small>
          {deal.daily && `${nav.calendar} `}
          {!isSecret && <DealName deal={deal} />}
          {deal.assisted && ` · ${deal.relaxed && !deal.coached ? play.relaxed : stats.assisted}`}
        </small>
      </span>
      {deal.win && <span class="time">{wonIn(deal.win.timeMs)}</span>}
      {outcome !== 'won' && <small key={outcome}>{stats.outcomes[outcome]}</small>}
      {win && <WinState win={win} placeOf={placeOf} />}
      {!isSecret && (
        <span class="links">
          {deal.win && (
            <a
              href={pathOf({ screen: 'replay', winId: seed, dealId: deal.ranked ? null : deal.id })}
            >
              {result.watch}
            </a>
          )}
          {deal.isReviewable && (
            <a href={pathOf({ screen: 'review', id: deal.id })}>{review.title}</a>
          )}
          {resumable && <a href={resumePath(resumable)}>{stats.playOn}</a>}
          {outcome !== 'in-progress' && (
            <a href={dealPath(deal)} data-intent="continue">
              {result.again}
            </a>
          )}
          <ShareDeal deal={deal} />
        </span>
      )}
    </li>
  );
}
