import type { JSX } from 'preact';
import { isReviewable } from '../../play/review/ended-games.ts';
import { dateOf, isRanked, isRelaxed, type Summary } from '../../play/session/deals.ts';
import { useFormats } from '../i18n/formats.ts';
import { pathOf } from '../navigation/paths.ts';
import { DealName } from '../parts/DealName.tsx';
import { GameName } from '../parts/GameName.tsx';
import { LongList } from '../parts/LongList.tsx';
import { Page } from '../parts/Page.tsx';
import { useServices, useStrings } from '../services.ts';
import { useOutcomeWords } from './useOutcomeWords.ts';

function Row({ deal }: { deal: Summary }): JSX.Element {
  const { review, play } = useStrings();
  const formats = useFormats();
  const outcome = useOutcomeWords()(deal);
  const { id, game } = deal;
  return (
    <li>
      <a class="whole-row" href={pathOf({ screen: 'review', id })}>
        <GameName game={game} />
        {isRelaxed(deal) && ` · ${play.relaxed}`}
        {dateOf(deal)
          ? ` · ${play.daily}`
          : !isRanked(deal) && !isRelaxed(deal) && ` · ${play.practice}`}{' '}
        <DealName deal={deal} />
        <small>
          {review.dealtAt(
            formats.instant(deal.dealtAt, { dateStyle: 'medium', timeStyle: 'short' }),
          )}
        </small>
      </a>
      <small key={outcome}>{outcome}</small>
    </li>
  );
}

/** Every game that can be reviewed, the last dealt first. */
export function RecentGames(): JSX.Element {
  const { menu, review } = useStrings();
  const reviewable = useServices().records.deals.value?.filter(isReviewable) ?? null;
  return (
    <Page title={menu.recent}>
      <p class="note">{review.recentMeans}</p>
      <LongList items={reviewable} whenEmpty={review.none}>
        {(deal) => <Row key={deal.id} deal={deal} />}
      </LongList>
    </Page>
  );
}
