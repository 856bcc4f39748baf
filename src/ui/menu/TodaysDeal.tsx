import type { JSX } from 'preact';
import type { GameId } from '../../engine/games.ts';
import { makeDate } from '../../protocol/periods.ts';
import { useDailyRecord } from '../daily/useDailyRecord.ts';
import { pathOf } from '../navigation/paths.ts';
import type { Route } from '../navigation/routes.ts';
import { Text } from '../parts/Text.tsx';
import { useServices, useStrings } from '../services.ts';

/** Opens today's deal or, once that is done, its table or the calendar. */
export function TodaysDeal({ game }: { game: GameId }): JSX.Element {
  const { menu, games } = useStrings();
  const { today, record } = useDailyRecord(game);
  const isDone = record?.earned.has(today);
  const streak = record?.streaks.current;
  const { relaxed } = useServices().settings.current.value;
  const whenDone: Route = relaxed
    ? { screen: 'calendar', game }
    : { screen: 'tables', game, query: { period: 'today' } };
  const href = pathOf(
    isDone ? whenDone : { screen: 'daily', game, date: makeDate(today), relaxed },
  );
  const notDone = record?.won.has(today) ? menu.coached : menu.notDone;
  const state = [record && (isDone ? menu.done : notDone), streak && menu.streak(streak)];
  return (
    <a class="todays-deal" href={href}>
      <strong>{menu.todaysDeal(games[game])}</strong>{' '}
      <Text>{state.filter(Boolean).join(' · ')}</Text>
    </a>
  );
}

/** For the menu in the HTML. The build cannot know the reader's date, so the page adds it. */
export function StillTodaysDeal({ game }: { game: GameId }): JSX.Element {
  const { menu, games } = useStrings();
  return (
    <a class="todays-deal" href={pathOf({ screen: 'daily', game })}>
      <strong>{menu.todaysDeal(games[game])}</strong>
    </a>
  );
}
