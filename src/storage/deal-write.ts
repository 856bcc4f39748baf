import type { Write } from './database.ts';
import type { PastDeal } from './deals.ts';
import { dealId, type SavedGame } from './saved-game.ts';

/** A game's line in the statistics. */
export function dealWrite(saved: SavedGame): Write {
  const { game, seed, standing, words, times, clock, won } = saved;
  // Anyone can study a daily deal first, so its time is counted with practice.
  const ranked = typeof standing === 'object' && !saved.daily;
  const record: PastDeal = {
    id: dealId(saved),
    game,
    seed,
    dealtAt: saved.dealtAt ?? clock.wallMs - clock.elapsedMs,
    ranked,
    assisted: saved.coached === true || standing === 'untimed',
    ...(saved.relaxed && { relaxed: true }),
    coached: saved.coached === true,
    ...(words.length === 0 && { untouched: true }),
    daily: saved.daily ?? null,
    ...(saved.daily && { isForStreak: saved.isOnItsDay !== false && !saved.coached }),
    win: won ? { timeMs: times.at(-1) ?? 0, wonAt: clock.wallMs } : null,
    log: won && !ranked ? { actions: words.join(' '), times } : null,
  };
  return ['deals', record.id, record];
}
