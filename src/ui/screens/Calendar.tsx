import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameId } from '../../engine/games.ts';
import { FIRST_DAY, instantOf, makeDate, parseDate, today } from '../../play/daily.ts';
import { streaksOf } from '../../play/statistics.ts';
import { pastDeals } from '../../storage/deals.ts';
import { formatDate } from '../i18n/intl.ts';
import { text } from '../i18n/text.ts';
import { Figures } from '../parts/Figures.tsx';
import { GameTabs } from '../parts/GameTabs.tsx';
import { Page } from '../parts/Page.tsx';
import { useLoaded } from '../parts/useLoaded.ts';

/** Day 4 was Monday, 5 January 1970. */
const A_MONDAY = 4;
const WEEK = [0, 1, 2, 3, 4, 5, 6];

const firstOfMonth = (day: number): number => day - new Date(instantOf(day)).getUTCDate() + 1;
const formatDay = (day: number, options: Intl.DateTimeFormatOptions): string =>
  formatDate(instantOf(day), { ...options, timeZone: 'UTC' });

interface MonthProps {
  game: GameId;
  first: number;
  won: Set<number>;
}

function Month({ game, first, won }: MonthProps): JSX.Element {
  const { daily } = text.value;
  const days = Array.from(
    { length: firstOfMonth(first + 31) - first },
    (_, index) => first + index,
  );
  return (
    <div class="month">
      {WEEK.map((offset) => (
        <small key={offset} aria-hidden="true">
          {formatDay(A_MONDAY + offset, { weekday: 'narrow' })}
        </small>
      ))}
      {WEEK.slice(0, (first - A_MONDAY) % 7).map((offset) => (
        <span key={`gap ${offset}`} />
      ))}
      {days.map((day, index) =>
        day > today() ? (
          <span key={day}>{index + 1}</span>
        ) : (
          <a
            key={day}
            href={`/daily/${game}/${makeDate(day)}`}
            class={`${won.has(day) ? 'won' : ''} ${day === today() ? 'today' : ''}`}
            aria-label={`${formatDay(day, { dateStyle: 'long' })} ${won.has(day) ? daily.won : ''}`}
          >
            {index + 1}
          </a>
        ),
      )}
    </div>
  );
}

export function Calendar({ game }: { game: GameId }): JSX.Element {
  const { daily, nav, stats } = text.value;
  const thisMonth = firstOfMonth(today());
  const [first, setFirst] = useState(thisMonth);
  const deals = useLoaded(pastDeals) ?? [];
  const wonDates = deals.filter((deal) => deal.game === game && deal.win && deal.daily);
  const won = new Set(wonDates.map((deal) => parseDate(deal.daily as string) ?? 0));
  const { current, longest } = streaksOf(won, today());
  const turn = (label: string, sign: string, to: number): JSX.Element => {
    const exists = to >= FIRST_DAY && to <= thisMonth;
    return (
      <button
        type="button"
        class="round"
        aria-label={label}
        aria-disabled={!exists}
        onClick={() => exists && setFirst(to)}
      >
        {sign}
      </button>
    );
  };

  return (
    <Page title={nav.calendar}>
      <GameTabs current={game} pathOf={(each) => `/calendar/${each}`} />
      <a class="button primary" href={`/daily/${game}`}>
        {daily.playToday}
      </a>
      <Figures
        figures={[
          [stats.streak, current],
          [stats.longestStreak, longest],
          [daily.daysWon, won.size],
        ]}
      />
      <div class="month-name">
        {turn(daily.earlier, '‹', firstOfMonth(first - 1))}
        <h2 aria-live="polite">{formatDay(first, { month: 'long', year: 'numeric' })}</h2>
        {turn(daily.later, '›', firstOfMonth(first + 31))}
      </div>
      <Month game={game} first={first} won={won} />
      <p class="note">{daily.means}</p>
    </Page>
  );
}
