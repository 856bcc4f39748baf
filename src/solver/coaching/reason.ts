import type { Card } from '../../engine/cards.ts';

/** What a play is for. The words for each kind are in `ui/i18n`, and say what its cards are. */
export interface Reason {
  readonly kind: ReasonKind;
  readonly card?: Card;
  readonly other?: Card;
  readonly count?: number;
}

export type ReasonKind =
  // What the play does by itself.
  | 'wins'
  | 'finishes'
  | 'allows-finish'
  | 'completes-run'
  | 'spare'
  | 'home'
  | 'turns-up'
  | 'joins'
  | 'untangles'
  | 'empties-column'
  | 'empties-cell'
  | 'clears-peak'
  | 'lone-king'
  | 'outranked'
  | 'from-reserve'
  // What it lets a later play do.
  | 'frees'
  | 'frees-for-home'
  | 'frees-run'
  | 'uncovers-for'
  | 'digs'
  | 'digs-to-hidden'
  | 'digs-to-empty'
  | 'column-for'
  | 'cell-for'
  | 'room-for-run'
  | 'place-for'
  | 'home-for'
  | 'fills-for-row'
  | 'readies-row'
  | 'shifts-stock'
  | 'before-buried'
  | 'starts-chain'
  | 'leads-to'
  // Why the stock is used.
  | 'turns-to'
  | 'turns-for'
  | 'turns-past'
  | 'saves'
  | 'deals'
  // What a hint does, where the cards that it leads to are still unseen.
  | 'reveals'
  | 'uncovers'
  | 'clears'
  | 'from-waste'
  | 'brings-back'
  | 'turns-new'
  | 'turns-over'
  | 'deals-new'
  // Nothing better was found.
  | 'keeps-win';
