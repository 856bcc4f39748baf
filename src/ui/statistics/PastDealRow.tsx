import type { JSX } from 'preact';
import { isReviewable } from '../../play/review/ended-games.ts';
import {
  dateOf,
  isOpen,
  keepsSeedSecret,
  type Summary,
  statusOf,
} from '../../play/session/deals.ts';
import { useFormats } from '../i18n/formats.ts';
import { dealPath, pathOf, replayPath, resumePath } from '../navigation/paths.ts';
import { DealName } from '../parts/DealName.tsx';
import { ShareDeal } from '../parts/Share.tsx';
import { useWinningTime } from '../review/useOutcomeWords.ts';
import { useServices, useStrings } from '../services.ts';
import type { PlaceOf } from '../wins/usePlaces.ts';
import { WinState } from '../wins/WinState.tsx';

export function PastDealRow({ deal, placeOf }: { deal: Summary; placeOf: PlaceOf }): JSX.Element {
  const { settings, records } = useServices();
  const { stats, result, nav, review, play } = useStrings();
  const formats = useFormats();
  const time = useWinningTime()(deal);
  const { id, mode, help, delivery, actionCount } = deal;
  const [status, isSecret] = [statusOf(deal), keepsSeedSecret(deal)];
  const showsState = delivery && !(dateOf(deal) && settings.current.value.relaxed);
  const win = showsState && records.wins.value?.find((each) => each.id === id);
  const isAssisted = help || mode.kind === 'untimed';

  return (
    <li>
      <span>
        {formats.date(deal.dealtAt)}
        <small>
          {dateOf(deal) && `${nav.calendar} `}
          {!isSecret && <DealName deal={deal} />}
          {isAssisted ? ` · ${stats.assisted}` : mode.kind === 'relaxed' && ` · ${play.relaxed}`}
        </small>
      </span>
      {status === 'won' ? (
        <span class="time">{time ?? stats.outcomes.won}</span>
      ) : (
        <small key={status}>{stats.outcomes[status]}</small>
      )}
      {win && <WinState win={win} placeOf={placeOf} isListed />}
      {!isSecret && (
        <span class="links">
          {status === 'won' && actionCount > 0 && <a href={replayPath(deal)}>{result.watch}</a>}
          {isReviewable(deal) && <a href={pathOf({ screen: 'review', id })}>{review.title}</a>}
          {isOpen(deal) && status !== 'left' && <a href={resumePath(deal)}>{stats.playOn}</a>}
          {status !== 'in-progress' && (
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
