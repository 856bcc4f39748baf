// Trophies and achievements are views of the deals, so nothing is stored and nothing can be lost apart.
import { familyOf, GAME_IDS } from '../../engine/games.ts';
import { firstOfMonth } from '../../protocol/periods.ts';
import { isWon, type Summary } from '../session/deals.ts';
import { DAILY_GAMES, type DailyRecord } from './daily-record.ts';
import { runsOf } from './statistics.ts';

/** How many of a month's daily deals each takes. */
export const TIERS = { bronze: 5, silver: 20, gold: 60 };
export type Tier = keyof typeof TIERS;

export interface Trophy {
  /** The month's first day. */
  month: number;
  wins: number;
  tier?: Tier;
  next?: Tier;
}

export function trophyOf({ won }: DailyRecord, month: number): Trophy {
  const days = [...won].filter(([day]) => firstOfMonth(day) === month);
  const wins = days.reduce((sum, [, games]) => sum + games.size, 0);
  const tiers = Object.keys(TIERS) as Tier[];
  const reached = tiers.filter((tier) => wins >= TIERS[tier]);
  return { month, wins, tier: reached.at(-1), next: tiers[reached.length] };
}

/** Those that have been won, the latest first. */
export function trophiesOf(record: DailyRecord): Trophy[] {
  const months = [...new Set([...record.won.keys()].map(firstOfMonth))].sort((a, b) => b - a);
  return months.map((month) => trophyOf(record, month)).filter(({ tier }) => tier);
}

export type AchievementName =
  | 'firstWin'
  | 'noUndo'
  | 'hardDeal'
  | 'fourSuits'
  | 'inARow'
  | 'fullDay'
  | 'week'
  | 'families'
  | 'hundred';

export interface Achievement {
  name: AchievementName;
  /** It is earned once `have` reaches `need`. */
  have: number;
  need: number;
}

/** `deals` are newest first. A win with the coach's help earns none but those of the calendar. */
export function achievementsOf(deals: Summary[], daily: DailyRecord): Achievement[] {
  const unaided = deals.filter(({ help }) => !help);
  const wins = unaided.filter(isWon);
  const families = (games: readonly Summary['game'][]): number => new Set(games.map(familyOf)).size;
  const fives = [...daily.won.values()].map(
    (games) => DAILY_GAMES.filter((game) => games.has(game)).length,
  );
  const counts: Record<AchievementName, [have: number, need: number]> = {
    firstWin: [wins.length, 1],
    noUndo: [wins.filter(({ outcome, actionCount }) => outcome.moves === actionCount).length, 1],
    hardDeal: [
      wins.filter(({ origin }) => origin.kind === 'new' && origin.sort === 'hard').length,
      1,
    ],
    fourSuits: [wins.filter(({ game }) => game === 'spider4').length, 1],
    inARow: [runsOf(unaided).longest, 5],
    fullDay: [Math.max(0, ...fives), DAILY_GAMES.length],
    week: [daily.streaks.longest, 7],
    families: [families(wins.map(({ game }) => game)), families(GAME_IDS)],
    hundred: [wins.length, 100],
  };
  return Object.entries(counts).map(([name, [have, need]]) => ({
    name: name as AchievementName,
    have: Math.min(have, need),
    need,
  }));
}
