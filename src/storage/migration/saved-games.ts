// A game as versions 1 to 4 saved it, and the deal that it makes.
import * as v from 'valibot';
import { GAME_IDS } from '../../engine/games.ts';
import { MAX_TIME_MS } from '../../engine/limits.ts';
import { countActions } from '../../engine/replay-words.ts';
import { localDay, parseDate } from '../../protocol/periods.ts';
import {
  type Deal,
  type Mode,
  type Origin,
  PRACTICE_REASONS,
  RivalSchema,
  UNSENT,
} from '../deal.ts';

const Mark = v.optional(v.boolean());

export const SavedGameSchema = v.object({
  slot: v.string(),
  game: v.picklist(GAME_IDS),
  seed: v.string(),
  standing: v.union([
    v.object({ ticket: v.string(), deal: v.number() }),
    v.picklist([...PRACTICE_REASONS, 'untimed']),
  ]),
  words: v.array(v.string()),
  times: v.array(v.number()),
  clock: v.object({ elapsedMs: v.number(), wallMs: v.number() }),
  won: v.boolean(),
  openedAt: v.optional(v.number()),
  dealtAt: v.optional(v.number()),
  winnable: Mark,
  grade: v.optional(v.picklist(['easy', 'hard'])),
  missed: v.optional(v.picklist(['winnable', 'easy', 'hard'])),
  coached: Mark,
  daily: v.optional(v.string()),
  isOnItsDay: Mark,
  query: v.optional(v.string()),
  rival: v.optional(RivalSchema),
  left: Mark,
  relaxed: Mark,
  paused: Mark,
});

export type SavedGame = v.InferOutput<typeof SavedGameSchema>;

function originOf(saved: SavedGame): Origin {
  const { daily, query, slot, grade, winnable, missed, standing, won, clock } = saved;
  if (daily) {
    const isLate =
      won && standing === 'untimed' && localDay(clock.wallMs) > (parseDate(daily) ?? 0);
    const isForStreak = saved.isOnItsDay !== false && !saved.coached && !isLate;
    return { kind: 'daily', date: daily, isForStreak };
  }
  if (query) return { kind: 'race', query };
  if (slot.includes('/')) return { kind: 'chosen' };
  return { kind: 'new', sort: winnable ? (grade ?? 'winnable') : undefined, missed };
}

function modeOf({ standing, relaxed }: SavedGame): Mode {
  if (typeof standing === 'object') return { kind: 'ranked' };
  if (standing === 'untimed') return { kind: relaxed ? 'relaxed' : 'untimed' };
  return { kind: 'practice', reason: standing };
}

function outcomeOf(saved: SavedGame): Deal['outcome'] {
  const { won, left, words, times, clock, standing, paused, relaxed, openedAt } = saved;
  if (won) {
    const [timeMs, wonAt] = [times.at(-1) ?? 0, clock.wallMs];
    return { kind: 'won', timeMs, wonAt, day: localDay(wonAt), moves: countActions(words).moves };
  }
  if (left)
    return { kind: 'left', ranOut: standing !== 'untimed' && clock.elapsedMs > MAX_TIME_MS };
  const isPaused = !!paused && (!!relaxed || words.length === 0);
  return { kind: 'open', clock, isPaused, seenAt: openedAt ?? clock.wallMs, claims: 0 };
}

export function dealOfSavedGame(saved: SavedGame): Deal {
  const { game, seed, standing, words, times, clock, rival } = saved;
  const ticket = typeof standing === 'object' ? { ...standing, fresh: false } : null;
  return {
    id: `${saved.dealtAt ?? 0}-${seed}`,
    dealtAt: saved.dealtAt ?? clock.wallMs - clock.elapsedMs,
    ...{ game, seed, words, times, ticket, rival },
    origin: originOf(saved),
    mode: modeOf(saved),
    help: saved.coached ? 'coach' : null,
    isBegun: words.length > 0,
    outcome: outcomeOf(saved),
    delivery: saved.won && ticket ? UNSENT : null,
  };
}
