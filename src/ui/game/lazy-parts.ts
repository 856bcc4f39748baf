import { lazy } from '../loading/lazy.tsx';

const EXTRA = { isExtra: true };

/** The parts of the game's screen that a first move does without. */
export const GAME_PARTS = {
  EndCard: lazy(async () => (await import('../result/EndCard.tsx')).EndCard),
  Countdown: lazy(async () => (await import('../replay/Countdown.tsx')).Countdown),
  Aids: lazy(async () => (await import('./Aids.tsx')).Aids, EXTRA),
  DealLabel: lazy(async () => (await import('./DealLabel.tsx')).DealLabel, EXTRA),
  Tally: lazy(async () => (await import('./Tally.tsx')).Tally, EXTRA),
};
