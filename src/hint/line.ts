import type { CardPlay } from '../engine/notation.ts';

export type Hint = CardPlay | 'stock';

/** A hint, and those that follow it as far as the look-ahead went. */
export type HintLine = readonly [Hint, ...Hint[]];
