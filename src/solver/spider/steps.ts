import type { Play } from '../../engine/notation.ts';

/** A play in twelve bits: four each for its count, its source and its destination. */
export type Step = number;

export const STEP_BITS = 12;
export const STEP_MASK = (1 << STEP_BITS) - 1;
/** No move has a count of nought. */
export const DEAL: Step = 0;

export const makeStep = (from: number, to: number, count: number): Step =>
  (count << 8) | (from << 4) | to;
export const countOf = (step: Step): number => step >> 8;
export const fromOf = (step: Step): number => (step >> 4) & 15;
export const toOf = (step: Step): number => step & 15;

export function playOf(step: Step): Play {
  return step === DEAL ? 'stock' : { from: fromOf(step), to: toOf(step), count: countOf(step) };
}
