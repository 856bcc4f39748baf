import type { JSX } from 'preact';
import type { GameId } from '../../engine/games.ts';
import { statisticsOf } from '../../play/statistics.ts';
import { wins } from '../../play/syncing.ts';
import { unfinishedGames } from '../../play/table.ts';
import { dealId, type PastDeal, pastDeals } from '../../storage/deals.ts';
import { address } from '../address.ts';
import { formatTime } from '../format.ts';
import { formatDate } from '../i18n/intl.ts';
import { text } from '../i18n/text.ts';
import { Figures } from '../parts/Figures.tsx';
import { GameTabs } from '../parts/GameTabs.tsx';
import { LongList } from '../parts/LongList.tsx';
import { Page } from '../parts/Page.tsx';
import { useLoaded } from '../parts/useLoaded.ts';
import { WinState } from '../parts/WinState.tsx';
import { dealPath, replayPath } from '../replay/paths.ts';
import { TimeChart } from './TimeChart.tsx';

function DealRow({ deal, isInProgress }: { deal: PastDeal; isInProgress: boolean }): JSX.Element {
  const { stats, result, nav } = text.value;
  const win = deal.ranked && wins.value.find(({ seed }) => seed === deal.seed);
  const outcome = isInProgress ? stats.inProgress : stats.notFinished;
  return (
    <li>
      <span>
        {formatDate(deal.dealtAt)}
        <small>
          {[deal.daily && nav.calendar, deal.assisted && stats.assisted]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </span>
      {deal.win ? (
        <span class="time">{formatTime(deal.win.timeMs)}</span>
      ) : (
        <small>{outcome}</small>
      )}
      {win && <WinState win={win} />}
      {/* A ranked deal's seed is kept back until its game is over. */}
      {!isInProgress && (
        <span class="links">
          {deal.win && (
            <a href={replayPath(deal.seed, deal.ranked ? null : deal.id)}>{result.watch}</a>
          )}
          <a href={dealPath(deal)} data-intent="new">
            {result.again}
          </a>
        </span>
      )}
    </li>
  );
}

export function Statistics({ game }: { game: GameId }): JSX.Element {
  const { nav, play, stats } = text.value;
  const isPractice = address.value.query.has('practice');
  const inProgress = useLoaded(unfinishedGames);
  const all = useLoaded(pastDeals);
  const deals = ((inProgress && all) ?? []).filter(
    (deal) => deal.game === game && deal.ranked !== isPractice,
  );
  const figures = statisticsOf(deals, Date.now());
  const time = (timeMs: number | null): string => (timeMs === null ? '–' : formatTime(timeMs));
  const pathOf = (each: GameId, practice = isPractice): string =>
    `/stats/${each}${practice ? '?practice' : ''}`;

  return (
    <Page title={nav.stats}>
      <GameTabs current={game} pathOf={pathOf} />
      <div class="scopes two">
        {[false, true].map((practice) => (
          <a
            key={practice}
            href={pathOf(game, practice)}
            data-instead
            aria-current={practice === isPractice ? 'page' : undefined}
          >
            {practice ? play.practice : play.ranked}
          </a>
        ))}
      </div>
      <Figures
        figures={[
          [stats.deals, figures.deals],
          [stats.wins, figures.wins],
          [stats.streak, figures.streaks.current],
          [stats.longestStreak, figures.streaks.longest],
        ]}
      />
      <Figures
        figures={[
          [stats.best, time(figures.bestMs)],
          [stats.median, time(figures.medianMs)],
        ]}
      />
      {figures.timesMs.length > 0 && <TimeChart timesMs={figures.timesMs} />}
      <LongList key={pathOf(game)} items={deals} whenEmpty={stats.none}>
        {(deal) => (
          <DealRow
            key={deal.id}
            deal={deal}
            isInProgress={inProgress?.some((saved) => dealId(saved) === deal.id) ?? true}
          />
        )}
      </LongList>
      <p class="note">{stats.means}</p>
    </Page>
  );
}
