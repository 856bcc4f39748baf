import { isContestDay } from '../../play/records/daily-record.ts';
import type { Period } from '../../play/records/leaderboard-reader.ts';
import {
  instantOf,
  localDay,
  makeDate,
  parseDate,
  parseWeek,
  weekOf,
} from '../../protocol/periods.ts';

/** What an address's `period` stands for now. Anything that names none means this week. */
export function periodOf(name: string): Period {
  if (name === 'all') return { kind: 'all' };
  if (name === 'today') return { kind: 'day', date: makeDate(localDay()) };
  if (parseDate(name) !== null) return { kind: 'day', date: name };
  if (parseWeek(name)) return { kind: 'week', week: name };
  return { kind: 'week', week: weekOf(Date.now() - (name === 'last-week' ? instantOf(7) : 0)) };
}

/** Whether a game that began now could no longer join it. */
export function isOver(period: Period): boolean {
  if (period.kind === 'day') return !isContestDay(parseDate(period.date) ?? 0);
  return period.kind === 'week' && period.week < weekOf(Date.now());
}
