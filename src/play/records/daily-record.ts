import type { GameId } from '../../engine/games.ts';
import { parseDate } from '../../protocol/periods.ts';
import type { LightDeal } from '../../storage/brief-deals.ts';
import { localDay } from './local-day.ts';
import { type Streaks, streaksOf } from './statistics.ts';

export interface DailyRecord {
  /** Every day whose deal has been won, however late and with whatever help. */
  won: Set<number>;
  /** The days that were won in time and without the coach. */
  earned: Set<number>;
  streaks: Streaks;
}

function extendsStreak({ isForStreak, assisted, win, daily }: LightDeal): boolean {
  // An untimed game can be won any number of days after it was dealt.
  const isLate = assisted && localDay(win?.wonAt) > (parseDate(daily as string) ?? 0);
  return isForStreak === undefined || (isForStreak && !isLate);
}

export function dailyRecordOf(deals: LightDeal[], game: GameId, today: number): DailyRecord {
  const wins = deals.filter((deal) => deal.game === game && deal.win && deal.daily);
  const daysOf = (some: LightDeal[]): Set<number> =>
    new Set(some.map(({ daily }) => parseDate(daily as string) ?? 0));
  const earned = daysOf(wins.filter(extendsStreak));
  // A day that has begun only elsewhere on Earth joins the streak when it comes.
  const streaks = streaksOf(
    [...earned].filter((day) => day <= today),
    today,
  );
  return { won: daysOf(wins), earned, streaks };
}
