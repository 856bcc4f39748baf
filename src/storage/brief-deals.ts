// A deal without its moves, which is all that the statistics and the lists of deals need.

import type { GameId } from '../engine/games.ts';
import { countActions, splitActions } from '../engine/replay-words.ts';
import * as v from '../protocol/schema.ts';
import { type PastDeal, PastDealSchema } from './deals.ts';
import type { Win } from './wins.ts';

export interface BriefDeal extends Required<Omit<PastDeal, 'log' | 'isForStreak'>> {
  /** Of a win, unless its moves are lost. */
  moves: number | null;
}

/** A log's times are most of a record, and are checked when it is replayed. */
export const LightDealSchema = v.object({
  ...PastDealSchema.entries,
  log: v.nullable(v.object({ actions: v.string })),
});

export type LightDeal = v.Infer<typeof LightDealSchema>;
export type LightWin = Pick<Win, 'game' | 'seed' | 'actions' | 'times' | 'wonAt'>;

const movesIn = (actions: string): number => countActions(splitActions(actions)).moves;

/** `win` is a ranked deal's, which has its moves. */
export function briefOf(deal: LightDeal, win?: LightWin | null): BriefDeal {
  const actions = deal.win && (deal.log ?? win)?.actions;
  return {
    id: deal.id,
    game: deal.game,
    seed: deal.seed,
    dealtAt: deal.dealtAt,
    ranked: deal.ranked,
    assisted: deal.assisted,
    // Older records do not say whether it was the coach that helped.
    coached: deal.coached ?? deal.assisted,
    untouched: deal.untouched === true,
    relaxed: deal.relaxed === true,
    daily: deal.daily,
    win: deal.win,
    moves: actions ? movesIn(actions) : null,
  };
}

/** A win whose deal has no record, as before deals were recorded. It counts like any other. */
export function briefOfWin({ game, seed, actions, times, wonAt }: LightWin): BriefDeal {
  const timeMs = times.at(-1) ?? 0;
  return {
    id: seed,
    game,
    seed,
    dealtAt: wonAt - timeMs,
    ranked: true,
    assisted: false,
    coached: false,
    untouched: false,
    relaxed: false,
    daily: null,
    win: { timeMs, wonAt },
    moves: movesIn(actions),
  };
}

/** Each is a bit of one number. */
const MARKS = { ranked: 1, assisted: 2, coached: 4, untouched: 8, relaxed: 16 };

type Row = [
  id: string,
  /** Empty if the id ends with it, as it does. */
  seed: string,
  dealtAt: number,
  marks: number,
  daily: string | 0,
  ...won: [] | [timeMs: number, wonAt: number, moves: number | null],
];

function marksOf(deal: BriefDeal): number {
  const names = Object.keys(MARKS) as (keyof typeof MARKS)[];
  return names.reduce((marks, name) => (deal[name] ? marks | MARKS[name] : marks), 0);
}

/** As one text, which is read many times faster than as many records. */
export function packDeals(deals: BriefDeal[]): string {
  const rowOf = (deal: BriefDeal) => [
    deal.id,
    deal.id === `${deal.dealtAt}-${deal.seed}` ? '' : deal.seed,
    deal.dealtAt,
    marksOf(deal),
    deal.daily ?? 0,
    ...(deal.win ? [deal.win.timeMs, deal.win.wonAt, deal.moves] : []),
  ];
  return JSON.stringify(deals.map(rowOf));
}

export function unpackDeals(game: GameId, packed: string): BriefDeal[] {
  // Rows are indexed, since taking ten thousand apart by pattern is several times slower.
  return (JSON.parse(packed) as Row[]).map((row) => ({
    id: row[0],
    game,
    seed: row[1] || row[0].slice(row[0].indexOf('-') + 1),
    dealtAt: row[2],
    ranked: !!(row[3] & MARKS.ranked),
    assisted: !!(row[3] & MARKS.assisted),
    coached: !!(row[3] & MARKS.coached),
    untouched: !!(row[3] & MARKS.untouched),
    relaxed: !!(row[3] & MARKS.relaxed),
    daily: row[4] || null,
    win: row.length > 5 ? { timeMs: row[5] as number, wonAt: row[6] as number } : null,
    moves: row[7] ?? null,
  }));
}
