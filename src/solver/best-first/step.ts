/** A move packed in an integer: four bits each for its two piles and its number of cards. */
export type Step = number;
export const stepOf = (from: number, to: number, count: number): Step =>
  from | (to << 4) | (count << 8);
export const sourceOf = (step: Step): number => step & 15;
export const targetOf = (step: Step): number => (step >> 4) & 15;
export const countOf = (step: Step): number => step >> 8;
