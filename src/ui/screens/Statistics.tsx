import type { JSX } from 'preact';
import type { GameId } from '../../engine/games.ts';
import { type ListedDeal, winOf, withWins } from '../../play/records/history.ts';
import { statisticsOf } from '../../play/records/statistics.ts';
import { formatTime } from '../format.ts';
import { useFormats } from '../i18n/formats.ts';
import { useLazyStrings } from '../i18n/useLazyStrings.ts';
import { dealPath, pathOf, resumePath } from '../navigation/routes.ts';
import { DealName } from '../parts/DealName.tsx';
import { Figures } from '../parts/Figures.tsx';
import { GameChooser } from '../parts/GameChooser.tsx';
import { LongList } from '../parts/LongList.tsx';
import { Page } from '../parts/Page.tsx';
import { ShareDeal } from '../parts/Share.tsx';
import { useDeals } from '../parts/useDeals.ts';
import { type PlaceOf, usePlaces } from '../parts/usePlaces.ts';
import { WinState } from '../parts/WinState.tsx';
import { useLazyServices } from '../services.ts';
import { TimeChart } from './TimeChart.tsx';

function DealRow({ deal, placeOf }: { deal: ListedDeal; placeOf: PlaceOf }): JSX.Element {
  const { myWins } = useLazyServices();
  const { stats, result, nav, review } = useLazyStrings();
  const formats = useFormats();
  const { seed, outcome, isSecret, resumable } = deal;
  const win = winOf(deal, myWins.byId.value);
  return (
    <li>
      <span>
        {formats.date(deal.dealtAt)}
        <small>
          {deal.daily && `${nav.calendar} `}
          {!isSecret && <DealName deal={deal} />}
          {deal.assisted && ` · ${stats.assisted}`}
        </small>
      </span>
      {deal.win && <span class="time">{formatTime(deal.win.timeMs)}</span>}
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

export function Statistics({
  game,
  isPractice,
}: {
  game: GameId;
  isPractice: boolean;
}): JSX.Element {
  const { myWins } = useLazyServices();
  const { nav, play, stats } = useLazyStrings();
  const placeOf = usePlaces();
  const listed = useDeals();
  const deals =
    listed &&
    withWins(listed, myWins.byId.value).filter(
      (deal) => deal.game === game && deal.ranked !== isPractice,
    );
  const figures = deals && statisticsOf(deals, Date.now());
  const time = (timeMs?: number | null): string => (timeMs ? formatTime(timeMs) : '–');

  return (
    <Page title={nav.stats}>
      <GameChooser
        current={game}
        pathOf={(each) => pathOf({ screen: 'stats', game: each, practice: isPractice })}
      />
      <div class="scopes two">
        {[false, true].map((practice) => (
          <a
            key={practice}
            href={pathOf({ screen: 'stats', game, practice })}
            data-replace
            aria-current={practice === isPractice ? 'page' : undefined}
          >
            {practice ? stats.unranked : play.ranked}
          </a>
        ))}
      </div>
      <Figures
        figures={[
          [stats.deals, figures?.deals ?? '–'],
          [stats.wins, figures?.wins ?? '–'],
          [stats.streak, figures?.streaks.current ?? '–'],
          [stats.longestStreak, figures?.streaks.longest ?? '–'],
        ]}
      />
      <Figures
        figures={[
          [stats.best, time(figures?.bestMs)],
          [stats.median, time(figures?.medianMs)],
        ]}
      />
      {figures && figures.timesMs.length > 0 && <TimeChart timesMs={figures.timesMs} />}
      <LongList items={deals ?? null} whenEmpty={stats.none}>
        {(deal) => <DealRow key={deal.id} deal={deal} placeOf={placeOf} />}
      </LongList>
      <p class="note">{stats.means}</p>
    </Page>
  );
}
