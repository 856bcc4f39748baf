import type { JSX } from 'preact';
import type { GameId } from '../../engine/games.ts';
import { isContestDay } from '../../play/records/daily-record.ts';
import type { Leaderboard, Period } from '../../play/records/leaderboard-reader.ts';
import { parseCountry } from '../../protocol/countries.ts';
import {
  instantOf,
  localDay,
  makeDate,
  parseDate,
  parseWeek,
  weekOf,
} from '../../protocol/periods.ts';
import { likelyCountry, useFormats } from '../i18n/formats.ts';
import { pathOf } from '../navigation/paths.ts';
import type { TablesQuery } from '../navigation/routes.ts';
import { CountryOptions } from '../parts/CountryOptions.tsx';
import { GameChooser } from '../parts/GameChooser.tsx';
import { Page } from '../parts/Page.tsx';
import { Toggle } from '../parts/Toggle.tsx';
import { useTicking } from '../parts/useTicking.ts';
import { useServices, useStrings } from '../services.ts';
import { FriendList } from './FriendList.tsx';
import { Ranking } from './Ranking.tsx';

const PERIODS = ['week', 'all', 'today', 'last-week'] as const;

/** Anything that names no period means this week. */
function periodOf(name: string): Period {
  if (name === 'all') return { kind: 'all' };
  if (name === 'today') return { kind: 'day', date: makeDate(localDay()) };
  if (parseDate(name) !== null) return { kind: 'day', date: name };
  if (parseWeek(name)) return { kind: 'week', week: name };
  return { kind: 'week', week: weekOf(Date.now() - (name === 'last-week' ? instantOf(7) : 0)) };
}

/** Whether a game that began now could no longer join it. */
function isOver(period: Period): boolean {
  if (period.kind === 'day') return !isContestDay(parseDate(period.date) ?? 0);
  return period.kind === 'week' && period.week < weekOf(Date.now());
}

function Tab({
  href,
  isCurrent,
  label,
}: {
  href: string;
  isCurrent: boolean;
  label: string;
}): JSX.Element {
  return (
    <a href={href} data-replace aria-current={isCurrent ? 'page' : undefined}>
      {label}
    </a>
  );
}

/** Which days a table covers and, for a day's, the way to its deal. */
function PeriodNote({ game, period }: Leaderboard): JSX.Element | null {
  const { leaderboard } = useStrings();
  const formats = useFormats();
  const format = (instantMs: number): string =>
    formats.date(instantMs, { day: 'numeric', month: 'short', timeZone: 'UTC' });
  if (period.kind === 'day') {
    const means = isOver(period) ? leaderboard.pastDayMeans : leaderboard.dayMeans;
    return (
      <p class="banner offer">
        <span key={period.date}>{means(format(Date.parse(period.date)))}</span>
        <a class="button" href={pathOf({ screen: 'daily', game, date: period.date })}>
          {leaderboard.playDay}
        </a>
      </p>
    );
  }
  const week = period.kind === 'week' && parseWeek(period.week);
  return week ? (
    <p class="note" key={week.startsAt}>
      {leaderboard.weekMeans(format(week.startsAt), format(week.endsAt - 1))}
    </p>
  ) : null;
}

export function LeaderboardScreen({
  game,
  query,
}: {
  game: GameId;
  query: TablesQuery;
}): JSX.Element {
  const { router, profile, friends } = useServices();
  const { nav, leaderboard, friends: friendWords } = useStrings();
  const formats = useFormats();
  const periodKey = useTicking(() => JSON.stringify(periodOf(query.period ?? '')));

  const player = profile.player.value;
  const isAmongFriends = query.among === 'friends';
  const followed = friends.all.value?.map(({ id }) => id);
  const board: Leaderboard = {
    game,
    period: periodOf(query.period ?? ''),
    country: isAmongFriends ? null : parseCountry(query.country ?? ''),
    serverTimedOnly: query.timing === 'server',
    ...(isAmongFriends && {
      players: [...new Set([...(followed ?? []), ...(player ? [player.id] : [])])].sort(),
    }),
  };
  const pathWith = (change: TablesQuery, other = game): string =>
    pathOf({ screen: 'tables', game: other, query: { ...query, ...change } });
  const home = player?.profile.country ?? likelyCountry();

  return (
    <Page title={nav.tables} hasFilters>
      <div class="filters">
        <GameChooser current={game} pathOf={(other) => pathWith({}, other)} />
        <div class="scopes periods">
          {PERIODS.map((name) => (
            <Tab
              key={name}
              href={pathWith({ period: name === 'week' ? null : name })}
              isCurrent={JSON.stringify(periodOf(name)) === periodKey}
              label={leaderboard.periods[name]}
            />
          ))}
        </div>
        <div class="scopes regions">
          {[null, ...(home ? [home] : [])].map((country) => (
            <Tab
              key={country}
              href={pathWith({ country, among: null })}
              isCurrent={!isAmongFriends && country === board.country}
              label={country ? formats.country(country) : leaderboard.world}
            />
          ))}
          <Tab
            href={pathWith({ country: null, among: 'friends' })}
            isCurrent={isAmongFriends}
            label={friendWords.title}
          />
          <select
            name="table-country"
            aria-label={leaderboard.anyCountry}
            value={board.country === home ? '' : (board.country ?? '')}
            onChange={(event) =>
              router.replace(pathWith({ country: event.currentTarget.value, among: null }))
            }
          >
            <option value="">{leaderboard.other}</option>
            <CountryOptions />
          </select>
        </div>
        <Toggle
          name="timing"
          isOn={query.timing === 'server'}
          onChange={(isOn) => router.replace(pathWith({ timing: isOn ? 'server' : null }))}
        >
          {leaderboard.serverTimedOnly}
        </Toggle>
      </div>
      <div class="filtered">
        {board.period.kind === 'day' && <PeriodNote {...board} />}
        {board.players?.length !== 0 && (!isAmongFriends || followed) && (
          <Ranking board={board} isOver={isOver(board.period)} />
        )}
        {isAmongFriends && followed?.length === 0 && <p class="empty">{friendWords.none}</p>}
        {isAmongFriends && <FriendList />}
        {board.period.kind === 'week' && <PeriodNote {...board} />}
        {leaderboard.timingMeans.map((line) => (
          <p key={line} class="note">
            {line}
          </p>
        ))}
      </div>
    </Page>
  );
}
