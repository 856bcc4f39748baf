import { NO_PILE } from './piles.ts';
import type { Rules } from './rules.ts';

/** Whether the deal leaves any card unseen, face down or in the stock. */
export function hidesCards({ stock, dealtDown }: Rules): boolean {
  return stock !== NO_PILE || dealtDown.some((count) => count > 0);
}
