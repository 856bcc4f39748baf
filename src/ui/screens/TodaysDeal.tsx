import type { JSX } from 'preact';
import type { GameId } from '../../engine/games.ts';
import { makeDate } from '../../protocol/periods.ts';
import { useMenuStrings } from '../i18n/useMenuStrings.ts';
import { pathOf } from '../navigation/routes.ts';
import { Text } from '../parts/Text.tsx';
import { useDailyRecord } from '../parts/useDailyRecord.ts';

/** Opens today's deal or, once that is done, its table. */
export function TodaysDeal({ game }: { game: GameId }): JSX.Element {
  const { menu, games } = useMenuStrings();
  const { today, record } = useDailyRecord(game);
  const isDone = record?.earned.has(today);
  const streak = record?.streaks.current;
  const href = pathOf(
    isDone
      ? { screen: 'tables', game, query: { period: 'today' } }
      : { screen: 'daily', game, date: makeDate(today) },
  );
  const notDone = record?.won.has(today) ? menu.coached : menu.notDone;
  const state = [record && (isDone ? menu.done : notDone), streak && menu.streak(streak)];
  return (
    <a class="todays-deal" href={href}>
      <strong>{menu.todaysDeal(games[game][0])}</strong>{' '}
      <Text>{state.filter(Boolean).join(' · ')}</Text>
    </a>
  );
}
