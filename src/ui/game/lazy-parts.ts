import { lazy } from '../loading/lazy.tsx';

const EXTRA = { isExtra: true };

/** The parts of the game's screen that a first move does without. */
export const GAME_PARTS = {
  EndCard: lazy(async () => (await import('../result/EndCard.tsx')).EndCard),
  Countdown: lazy(async () => (await import('../replay/Countdown.tsx')).Countdown),
  GameSheet: lazy(async () => (await import('./GameSheet.tsx')).GameSheet),
  Aids: lazy(async () => (await import('./Aids.tsx')).Aids, EXTRA),
  DealName: lazy(async () => (await import('../parts/DealName.tsx')).DealName, EXTRA),
  Tally: lazy(async () => (await import('./Tally.tsx')).Tally, EXTRA),
};
