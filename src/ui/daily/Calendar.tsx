import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { DailyRecord } from '../../play/records/daily-record.ts';
import { TIERS, type Trophy, trophyOf } from '../../play/records/trophies.ts';
import { FIRST_DAY } from '../../protocol/daily.ts';
import { firstOfMonth } from '../../protocol/periods.ts';
import { useFormats } from '../i18n/formats.ts';
import { useKept } from '../navigation/useKept.ts';
import { ICONS, Icon } from '../parts/Icon.tsx';
import { Text } from '../parts/Text.tsx';
import { useStrings } from '../services.ts';
import { Cup } from './Cup.tsx';

/** Day 3 was Sunday, 4 January 1970. */
const A_SUNDAY = 3;
const WEEK = [0, 1, 2, 3, 4, 5, 6];

const nextMonth = (first: number): number => firstOfMonth(first + 31);

interface Props {
  today: number;
  /** The day whose deals are listed. */
  chosen: number;
  record: DailyRecord | null;
  isWon(day: number): boolean;
  pathTo(day: number): string;
  /** A day's link shows that day on this page, and does not open a deal. */
  staysHere: boolean;
}

function Month({
  first,
  today,
  chosen,
  isWon,
  pathTo,
  staysHere,
}: Props & { first: number }): JSX.Element {
  const { daily } = useStrings();
  const formats = useFormats();
  const weekStart = A_SUNDAY + formats.firstWeekday();
  const days = Array.from({ length: nextMonth(first) - first }, (_, index) => first + index);
  return (
    <div class="month">
      {WEEK.map((offset) => (
        <small key={offset} aria-hidden="true">
          {formats.day(weekStart + offset, { weekday: 'narrow' })}
        </small>
      ))}
      {WEEK.slice(0, (first - weekStart) % 7).map((offset) => (
        <span key={`gap ${offset}`} />
      ))}
      {days.map((day, index) => {
        const date = formats.day(day, { dateStyle: 'long' });
        if (day > today) return <span key={day}>{index + 1}</span>;
        return (
          <a
            key={day}
            href={pathTo(day)}
            data-replace={staysHere || undefined}
            // The day's deals are at the top.
            onClick={() => staysHere && scrollTo(0, 0)}
            class={isWon(day) ? 'won' : undefined}
            aria-label={isWon(day) ? daily.wonOn(date) : date}
            aria-current={day === chosen ? 'date' : undefined}
          >
            {index + 1}
          </a>
        );
      })}
    </div>
  );
}

function MonthsTrophy({ wins, tier, next }: Trophy): JSX.Element {
  const { trophies } = useStrings();
  return (
    <div class="trophy" data-trophy={tier ?? 'none'}>
      <Cup tier={tier} />
      <p>
        <strong>
          <Text>{tier ? trophies.tiers[tier] : trophies.none}</Text>
        </strong>
        <small>
          <Text>{trophies.wins(wins)}</Text>{' '}
          {next && <Text>{trophies.next[next](TIERS[next] - wins)}</Text>}
        </small>
        {next && <progress value={wins} max={TIERS[next]} aria-hidden="true" />}
      </p>
    </div>
  );
}

/** A month of daily deals, and its trophy. */
export function Calendar(props: Props): JSX.Element {
  const { today, chosen, record } = props;
  const { daily } = useStrings();
  const formats = useFormats();
  // Until the player turns the page, it is the chosen day's month, which may turn at midnight.
  const turnedTo = useKept('month', () => signal<number | null>(null));
  const first = turnedTo.value ?? firstOfMonth(chosen);
  const turn = (label: string, icon: string, to: number): JSX.Element => {
    const exists = to >= FIRST_DAY && to <= today;
    return (
      <button
        type="button"
        class="round go-back"
        aria-label={label}
        aria-disabled={!exists}
        onClick={() => {
          if (exists) turnedTo.value = to === firstOfMonth(chosen) ? null : to;
        }}
      >
        <Icon path={icon} />
      </button>
    );
  };
  return (
    <section class="panel calendar">
      <div class="month-name">
        {turn(daily.earlier, ICONS.back, firstOfMonth(first - 1))}
        <h2 aria-live="polite">
          <Text>{formats.day(first, { month: 'long', year: 'numeric' })}</Text>
        </h2>
        {turn(daily.later, ICONS.onward, nextMonth(first))}
      </div>
      <Month {...props} first={first} />
      {record && <MonthsTrophy {...trophyOf(record, first)} />}
    </section>
  );
}
