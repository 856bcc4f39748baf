import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameId } from '../../engine/games.ts';
import { hasBegun, isContestDay } from '../../play/records/daily-record.ts';
import { canHashSeeds } from '../../play/session/dealer.ts';
import type { Intent } from '../../play/session/session.ts';
import { dailySeed } from '../../protocol/daily.ts';
import { localDay, makeDate, parseDate, today } from '../../protocol/periods.ts';
import { GameScreen } from '../game/GameScreen.tsx';
import { ErrorPage } from '../parts/ErrorPage.tsx';
import { useLoaded } from '../parts/useLoaded.ts';
import { useServices, useStrings } from '../services.ts';

interface DealProps {
  game: GameId;
  day: number;
  isOnItsDay: boolean;
  isContest: boolean;
}

function DailyDeal({ game, day, isOnItsDay, isContest }: DealProps): JSX.Element | null {
  const { router, loader } = useServices();
  const { route } = router.visit.value;
  const seed = useLoaded(() => loader.need(() => dailySeed(game, day)));
  if (!seed) return null;
  const origin = { kind: 'daily', date: makeDate(day), isForStreak: isOnItsDay } as const;
  const relaxed = route.screen === 'daily' && route.relaxed;
  return <GameScreen {...{ game, origin, seed, isContest, relaxed }} />;
}

/** Today by UTC, kept with the history's entry, so that a reload after midnight keeps the same cards. */
function dayOfVisit(intent: Intent): number {
  const kept: unknown = intent === 'return' && history.state?.day;
  const day = typeof kept === 'number' ? kept : today();
  history.replaceState({ ...history.state, day }, '');
  return day;
}

/** Today's deal, or that of any `date` that has begun somewhere on Earth. */
export function Daily({ game, date }: { game: GameId; date?: string }): JSX.Element {
  const visit = useServices().router.visit.value;
  const { notFound, nav, daily } = useStrings();
  const day = useMemo(
    () => (date === undefined ? dayOfVisit(visit.intent) : parseDate(date)),
    [visit],
  );
  if (!canHashSeeds()) return <ErrorPage title={nav.tabs.today} message={daily.insecure} />;
  if (day === null || (date !== undefined && !hasBegun(day)))
    return <ErrorPage message={notFound.day} />;
  const isOnItsDay = day >= localDay();
  const isContest = isContestDay(day);
  return (
    <DailyDeal
      key={`${game} ${day}`}
      game={game}
      day={day}
      isOnItsDay={isOnItsDay}
      isContest={isContest}
    />
  );
}
