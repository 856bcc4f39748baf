/** The calendar that the weekly and daily tables follow. A day is counted from 1970-01-01. */

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
export const WEEK_MS = 7 * DAY_MS;
/** Day 0 was a Thursday, and a week begins on the Monday before. */
const MONDAY_TO_THURSDAY_MS = 3 * DAY_MS;

/** How long after a week or a date has ended its table still takes a win that was made in it. */
export const GRACE_MS = 7 * DAY_MS;

/** From `startsAt` up to, but not including, `endsAt`. */
export interface Interval {
  startsAt: number;
  endsAt: number;
}

export function instantOf(day: number): number {
  return day * DAY_MS;
}

/** By UTC. */
export function dayOf(instantMs: number): number {
  return Math.floor(instantMs / DAY_MS);
}

/** The day that it is on this device at an instant. */
export function localDay(instantMs = Date.now()): number {
  return dayOf(instantMs - new Date(instantMs).getTimezoneOffset() * 60_000);
}

export function today(): number {
  return dayOf(Date.now());
}

export function firstOfMonth(day: number): number {
  return day - new Date(instantOf(day)).getUTCDate() + 1;
}

/** As `2026-12-25`. */
export function makeDate(day: number): string {
  return new Date(instantOf(day)).toISOString().slice(0, 10);
}

export function parseDate(date: string): number | null {
  const day = Date.parse(`${date}T00:00Z`) / DAY_MS;
  return Number.isInteger(day) && makeDate(day) === date ? day : null;
}

/** While it is that day somewhere on Earth: from its start at UTC+14 to its end at UTC−12. */
export function dayOnEarth(day: number): Interval {
  return { startsAt: instantOf(day) - 14 * HOUR_MS, endsAt: instantOf(day + 1) + 12 * HOUR_MS };
}

export function isDayOpen(day: number, instantMs: number): boolean {
  const { startsAt, endsAt } = dayOnEarth(day);
  return startsAt <= instantMs && instantMs < endsAt;
}

/** The ISO week, in UTC, that holds an instant. */
export function weekAround(instantMs: number): Interval {
  const thursday = Math.floor((instantMs + MONDAY_TO_THURSDAY_MS) / WEEK_MS) * WEEK_MS;
  const startsAt = thursday - MONDAY_TO_THURSDAY_MS;
  return { startsAt, endsAt: startsAt + WEEK_MS };
}

/** As `2026-W52`. A week belongs to the year of its Thursday. */
export function weekOf(instantMs: number): string {
  const thursday = weekAround(instantMs).startsAt + MONDAY_TO_THURSDAY_MS;
  const year = new Date(thursday).toISOString().slice(0, 4);
  const number = Math.floor((thursday - Date.parse(year)) / WEEK_MS) + 1;
  return `${year}-W${String(number).padStart(2, '0')}`;
}

/** When a week such as `2026-W52` starts and ends, or null if there is no such week. */
export function parseWeek(week: string): Interval | null {
  const [, year, number] = /^(\d{4})-W(\d\d)$/.exec(week) ?? [];
  if (!year) return null;
  // The fourth of January is always in the first week.
  const instantMs = Date.parse(`${year}-01-04`) + (Number(number) - 1) * WEEK_MS;
  return weekOf(instantMs) === week ? weekAround(instantMs) : null;
}
