import { instantOf, today } from '../../protocol/periods.ts';

/** The day, counted from 1970-01-01, that it is for the player at an instant. */
export function localDay(instantMs = Date.now()): number {
  return Math.floor((instantMs - new Date(instantMs).getTimezoneOffset() * 60_000) / instantOf(1));
}

/** Whether a day's deal, dealt now, is for its table. The address with no date goes by UTC. */
export function isContestDay(day: number): boolean {
  return day >= localDay() || day === today();
}
