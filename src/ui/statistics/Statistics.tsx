import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameId } from '../../engine/games.ts';
import { dailyWinsIn, shareWon, statisticsOf } from '../../play/records/statistics.ts';
import { isRanked } from '../../play/session/deals.ts';
import { useDailyRecord } from '../daily/useDailyRecord.ts';
import { formatTime } from '../format.ts';
import { useFormats } from '../i18n/formats.ts';
import { pathOf } from '../navigation/paths.ts';
import { type Figure, Figures, shown } from '../parts/Figures.tsx';
import { GameChooser } from '../parts/GameChooser.tsx';
import { LongList } from '../parts/LongList.tsx';
import { Page } from '../parts/Page.tsx';
import { useTicking } from '../parts/useTicking.ts';
import { useServices, useStrings } from '../services.ts';
import { usePlaces } from '../wins/usePlaces.ts';
import { AllGames } from './AllGames.tsx';
import { Balance } from './Balance.tsx';
import { PastDealRow } from './PastDealRow.tsx';
import { TimeChart } from './TimeChart.tsx';

/** They come last on the page, and each is slow to draw. */
const FIRST_DEALS = 10;
const MINUTE_MS = 60_000;

interface Props {
  game: GameId;
  isPractice: boolean;
}

function Scopes({ game, isPractice }: Props): JSX.Element {
  const { play, stats } = useStrings();
  return (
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
  );
}

export function Statistics({ game, isPractice }: Props): JSX.Element {
  const { nav, stats } = useStrings();
  const formats = useFormats();
  const { settings, records } = useServices();
  const isRelaxed = settings.current.value.relaxed && isPractice;
  const placeOf = usePlaces();
  const all = records.deals.value;
  const { record } = useDailyRecord(game);
  // Games run out of time while the page is open.
  const minute = useTicking(() => Math.floor(Date.now() / MINUTE_MS));
  const counted = useMemo(() => {
    if (!all) return null;
    const ofGame = all.filter((deal) => deal.game === game);
    const list = ofGame.filter((deal) => isRanked(deal) !== isPractice);
    const hasRanked = ofGame.some((deal) => isRanked(deal) && deal.isBegun);
    return { ...statisticsOf(list), list, hasRanked, dailyWins: dailyWinsIn(ofGame) };
  }, [all, game, isPractice, minute]);
  const number = (count?: number | null): string => shown(count, (each) => formats.number(each));
  const details: Figure[] = [
    [stats.begun, number(counted?.begun)],
    [stats.share, shown(counted && shareWon(counted), (share) => formats.percent(share))],
    [stats.run, number(counted?.runs.current)],
    [stats.longestRun, number(counted?.runs.longest)],
    [stats.streak, number(record?.streaks.current)],
    [stats.longestStreak, number(record?.streaks.longest)],
  ];
  const best: Figure = [stats.best, shown(counted?.bestMs, formatTime)];
  const fewest: Figure = [stats.fewestMoves, number(counted?.fewestMoves)];
  // A relaxed player is shown no times, and the way to ranked deals only if they have played any.
  if (!isRelaxed) details.push([stats.median, shown(counted?.medianMs, formatTime)], fewest);
  const hasScopes = !isRelaxed || counted?.hasRanked;
  details.push([stats.dailyWins, number(counted?.dailyWins)]);

  return (
    <Page title={nav.stats}>
      <GameChooser
        current={game}
        pathOf={(each) => pathOf({ screen: 'stats', game: each, practice: isPractice })}
      />
      <Balance key={game} game={game} />
      {hasScopes && <Scopes game={game} isPractice={isPractice} />}
      <Figures
        figures={[
          [stats.deals, number(counted?.deals)],
          [stats.wins, number(counted?.wins)],
          isRelaxed ? fewest : best,
        ]}
      />
      <Figures figures={details} inRows />
      {!isRelaxed && counted && counted.timesMs.length > 0 && (
        <TimeChart timesMs={counted.timesMs} />
      )}
      <details class="section">
        <summary>{stats.counting}</summary>
        {stats.means.map((line) => (
          <p key={line} class="note">
            {line}
          </p>
        ))}
      </details>
      <AllGames deals={all} />
      <h2>{stats.past}</h2>
      <LongList items={counted?.list ?? null} whenEmpty={stats.none} first={FIRST_DEALS}>
        {(deal) => <PastDealRow key={deal.id} deal={deal} placeOf={placeOf} />}
      </LongList>
    </Page>
  );
}
