import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { GameId } from '../../engine/games.ts';
import { FIRST_DAY } from '../../protocol/daily.ts';
import { instantOf, makeDate } from '../../protocol/periods.ts';
import { useFormats } from '../i18n/formats.ts';
import { pathOf } from '../navigation/paths.ts';
import { useKept } from '../navigation/useKept.ts';
import { Figures } from '../parts/Figures.tsx';
import { GameChooser } from '../parts/GameChooser.tsx';
import { Page } from '../parts/Page.tsx';
import { Text } from '../parts/Text.tsx';
import { useServices, useStrings } from '../services.ts';
import { useDailyRecord } from './useDailyRecord.ts';

/** Day 3 was Sunday, 4 January 1970. */
const A_SUNDAY = 3;
const WEEK = [0, 1, 2, 3, 4, 5, 6];

const firstOfMonth = (day: number): number => day - new Date(instantOf(day)).getUTCDate() + 1;

function useDayFormat(): (day: number, options: Intl.DateTimeFormatOptions) => string {
  const formats = useFormats();
  return (day, options) => formats.date(instantOf(day), { ...options, timeZone: 'UTC' });
}

interface MonthProps {
  game: GameId;
  first: number;
  lastDay: number;
  won: Set<number>;
}

function Month({ game, first, lastDay, won }: MonthProps): JSX.Element {
  const { daily } = useStrings();
  const formatDay = useDayFormat();
  const weekStart = A_SUNDAY + useFormats().firstWeekday();
  const labelOf = (day: number): string => {
    const date = formatDay(day, { dateStyle: 'long' });
    return won.has(day) ? daily.wonOn(date) : date;
  };
  const days = Array.from(
    { length: firstOfMonth(first + 31) - first },
    (_, index) => first + index,
  );
  return (
    <div class="month">
      {WEEK.map((offset) => (
        <small key={offset} aria-hidden="true">
          {formatDay(weekStart + offset, { weekday: 'narrow' })}
        </small>
      ))}
      {WEEK.slice(0, (first - weekStart) % 7).map((offset) => (
        <span key={`gap ${offset}`} />
      ))}
      {days.map((day, index) =>
        day > lastDay ? (
          <span key={day}>{index + 1}</span>
        ) : (
          <a
            key={day}
            href={pathOf({ screen: 'daily', game, date: makeDate(day) })}
            class={`${won.has(day) ? 'won' : ''} ${day === lastDay ? 'today' : ''}`}
            aria-label={labelOf(day)}
          >
            {index + 1}
          </a>
        ),
      )}
    </div>
  );
}

export function Calendar({ game }: { game: GameId }): JSX.Element {
  const { daily, nav, stats } = useStrings();
  const { relaxed } = useServices().settings.current.value;
  const formatDay = useDayFormat();
  const { today: lastDay, record } = useDailyRecord(game);
  const thisMonth = firstOfMonth(lastDay);
  // Until the player turns the page, it is whichever month it is now.
  const turnedTo = useKept('month', () => signal<number | null>(null));
  const first = turnedTo.value ?? thisMonth;
  const won = record?.won ?? new Set<number>();
  const turn = (label: string, sign: string, to: number): JSX.Element => {
    const exists = to >= FIRST_DAY && to <= thisMonth;
    return (
      <button
        type="button"
        class="round"
        aria-label={label}
        aria-disabled={!exists}
        onClick={() => {
          if (exists) turnedTo.value = to === thisMonth ? null : to;
        }}
      >
        {sign}
      </button>
    );
  };

  return (
    <Page title={nav.calendar}>
      <GameChooser current={game} pathOf={(each) => pathOf({ screen: 'calendar', game: each })} />
      <div class="actions">
        {!relaxed && (
          <a class="button" href={pathOf({ screen: 'tables', game, query: { period: 'today' } })}>
            {daily.todaysTable}
          </a>
        )}
        <a class="button primary" href={pathOf({ screen: 'daily', game, date: makeDate(lastDay) })}>
          {daily.playToday}
        </a>
      </div>
      <Figures
        figures={[
          [stats.streak, record?.streaks.current ?? '–'],
          [stats.longestStreak, record?.streaks.longest ?? '–'],
          [daily.daysWon, record?.won.size ?? '–'],
        ]}
      />
      <div class="month-name">
        {turn(daily.earlier, '‹', firstOfMonth(first - 1))}
        <h2 aria-live="polite">
          <Text>{formatDay(first, { month: 'long', year: 'numeric' })}</Text>
        </h2>
        {turn(daily.later, '›', firstOfMonth(first + 31))}
      </div>
      <Month game={game} first={first} lastDay={lastDay} won={won} />
      <p class="note">
        <Text>{relaxed ? daily.relaxedMeans : daily.means}</Text>
      </p>
    </Page>
  );
}
