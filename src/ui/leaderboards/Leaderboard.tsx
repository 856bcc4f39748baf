import type { JSX } from 'preact';
import type { GameId } from '../../engine/games.ts';
import { hasBegun } from '../../play/records/daily-record.ts';
import type { Leaderboard } from '../../play/records/leaderboard-reader.ts';
import { dateOf } from '../../play/session/deals.ts';
import { parseCountry } from '../../protocol/countries.ts';
import { dayOf, localDay, makeDate, parseDate, parseWeek } from '../../protocol/periods.ts';
import type { TablesQuery } from '../../protocol/routes.ts';
import { useFormats } from '../i18n/formats.ts';
import { pathOf } from '../navigation/paths.ts';
import { GamePicker } from '../parts/GamePicker.tsx';
import { TabPage } from '../parts/Page.tsx';
import { Views } from '../parts/Segments.tsx';
import { useTicking } from '../parts/useTicking.ts';
import { useServices, useStrings } from '../services.ts';
import { Filters } from './Filters.tsx';
import { FriendList } from './FriendList.tsx';
import { isOver, periodOf } from './periods.ts';
import { Ranking } from './Ranking.tsx';

const PERIODS = ['today', 'week', 'all'] as const;

/** Which days a leaderboard covers, and which times it leaves out. */
function useCaption({ period, serverTimedOnly }: Leaderboard): string[] {
  const { leaderboard } = useStrings();
  const formats = useFormats();
  const format = (instantMs: number): string =>
    formats.day(dayOf(instantMs), { day: 'numeric', month: 'short' });
  const week = period.kind === 'week' && parseWeek(period.week);
  return [
    period.kind === 'day' && leaderboard.dealOf(format(Date.parse(period.date))),
    week && `${format(week.startsAt)} – ${format(week.endsAt - 1)}`,
    serverTimedOnly && leaderboard.noOffline,
  ].filter((part) => typeof part === 'string');
}

export function LeaderboardScreen({
  game,
  query,
}: {
  game: GameId;
  query: TablesQuery;
}): JSX.Element {
  const { router, profile, friends, records } = useServices();
  const { leaderboard: words, friends: friendWords, notFound } = useStrings();
  const periodKey = useTicking(() => JSON.stringify(periodOf(query.period ?? '')));

  const player = profile.player.value;
  const isAmongFriends = query.among === 'friends';
  const followed = friends.all.value?.map(({ id }) => id);
  const period = periodOf(query.period ?? '');
  const board: Leaderboard = {
    game,
    period,
    country: isAmongFriends ? null : parseCountry(query.country ?? ''),
    serverTimedOnly: query.timing === 'server',
    ...(isAmongFriends && {
      players: [...new Set([...(followed ?? []), ...(player ? [player.id] : [])])].sort(),
    }),
  };
  const caption = useCaption(board);
  const pathWith = (change: TablesQuery, other = game): string =>
    pathOf({ screen: 'tables', game: other, query: { ...query, ...change } });
  const date = period.kind === 'day' ? period.date : null;
  const exists = !date || hasBegun(parseDate(date) ?? 0);
  const hasPlayers = board.players?.length !== 0 && (!isAmongFriends || followed);
  const today = makeDate(localDay());
  const hasWonToday = records.wins.value?.some(
    (win) => win.game === game && win.state === 'ranked' && dateOf(win) === today,
  );

  return (
    <TabPage tab="leaders">
      <div class="filters">
        <GamePicker current={game} onPick={(other) => router.replace(pathWith({}, other))} />
        <Filters query={query} pathWith={pathWith} />
        <Views
          views={PERIODS.map((name) => ({
            label: words.periods[name],
            path: pathWith({ period: name === 'week' ? null : name }),
            isCurrent: JSON.stringify(periodOf(name)) === periodKey,
          }))}
        />
      </div>
      <div class="panel">
        {!exists && <p class="empty">{notFound.day}</p>}
        {exists && hasPlayers && (
          <Ranking board={board} caption={caption} isOver={isOver(period)} />
        )}
        {hasWonToday && !date && (
          <div class="links">
            <a href={pathWith({ period: 'today' })} data-replace>
              {words.dailyWin}
            </a>
          </div>
        )}
        {isAmongFriends && followed?.length === 0 && <p class="empty">{friendWords.none}</p>}
        {isAmongFriends && <FriendList />}
        {exists && date && (
          <a class="button primary" href={pathOf({ screen: 'daily', game, date })}>
            {isOver(period) ? words.practiseDay : words.playDay}
          </a>
        )}
      </div>
    </TabPage>
  );
}
