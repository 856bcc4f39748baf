import type { JSX } from 'preact';
import { GAME_IDS } from '../../engine/games.ts';
import type { ListedDeal } from '../../play/records/history.ts';
import { useFormats } from '../i18n/formats.ts';
import { pathOf } from '../navigation/paths.ts';
import { DealName } from '../parts/DealName.tsx';
import { LongList } from '../parts/LongList.tsx';
import { Page } from '../parts/Page.tsx';
import { useStrings } from '../services.ts';
import { useDeals } from '../statistics/useDeals.ts';
import { useWonIn } from './useWonIn.ts';

function Row({ deal }: { deal: ListedDeal }): JSX.Element {
  const { games, stats, review, play } = useStrings();
  const formats = useFormats();
  const wonIn = useWonIn();
  const { id, game, outcome, win } = deal;
  return (
    <li>
      <a class="whole-row" href={pathOf({ screen: 'review', id })}>
        <strong>{games[game][0]}</strong> {games[game][1]}
        {deal.relaxed && ` · ${play.relaxed}`}
        {deal.daily ? ` · ${play.daily}` : !deal.ranked && !deal.relaxed && ` · ${play.practice}`}{' '}
        <DealName deal={deal} />
        <small>
          {review.dealtAt(
            formats.instant(deal.dealtAt, { dateStyle: 'medium', timeStyle: 'short' }),
          )}
        </small>
      </a>
      <small key={outcome}>
        {outcome === 'won' ? wonIn(win?.timeMs ?? 0, deal.relaxed) : stats.outcomes[outcome]}
      </small>
    </li>
  );
}

/** Every game that can be reviewed, the last dealt first. */
export function RecentGames(): JSX.Element {
  const { menu, review } = useStrings();
  const history = useDeals(GAME_IDS);
  const reviewable =
    history?.deals.map(history.describe).filter((deal) => deal.isReviewable) ?? null;
  return (
    <Page title={menu.recent}>
      <p class="note">{review.recentMeans}</p>
      <LongList items={reviewable} whenEmpty={review.none}>
        {(deal) => <Row key={deal.id} deal={deal} />}
      </LongList>
    </Page>
  );
}
