// Where piles sit, in terms that suit any screen. The board turns them into pixels.

/** How the cards of a side pile spread. */
export interface Fan {
  /** How many cards or packets show side by side. */
  readonly slots: number;
  /** From one slot to the next, in card widths. */
  readonly step: number;
  /** Each slot holds this many cards, from the bottom up. Without it, the top cards are spread. */
  readonly packet?: number;
}

export type Seat =
  /** One of a row of columns, which spread downwards into the room they have. */
  | { readonly area: 'columns' }
  /** From the top left of the shape, in card widths and card heights. Later places lie on top. */
  | { readonly area: 'grid'; readonly x: number; readonly y: number }
  /** Beside the columns or the grid: where cards end up, or where they wait to be played. */
  | { readonly area: 'home' | 'supply'; readonly fan: Fan };

export const SQUARED: Fan = { slots: 1, step: 0 };

/** The slot of the card at `index`, from the bottom of a pile of `size`. */
export function slotInFan({ slots, packet }: Fan, size: number, index: number): number {
  if (packet) return Math.min(slots - 1, Math.floor(index / packet));
  return Math.max(0, index - Math.max(0, size - slots));
}
