import type { ReasonKind } from '../../../play/solving/requests.ts';

/** The names of a reason's cards, and its number. */
export interface Named {
  card: string;
  other: string;
  count: number;
}

export type ReasonStrings = Record<ReasonKind, (named: Named) => string>;

/** Why the coach plays a move. Each goes on from "This move…". */
export const reasons: ReasonStrings = {
  wins: () => 'wins the game',
  finishes: () => 'sends all the other cards home',
  'allows-finish': () => 'leaves nothing to do but Finish',
  'completes-run': () => 'completes a run, which goes home',
  spare: ({ card }) => `sends the ${card} home, as no card needs it`,
  home: ({ card }) => `sends the ${card} home`,
  'turns-up': ({ card }) => `turns up the ${card}`,
  joins: ({ count }) => `makes a run of ${count} cards`,
  untangles: ({ card }) => `moves the ${card} off a card that it does not fit`,
  'empties-column': () => 'empties a column',
  'empties-cell': () => 'empties a cell',
  'clears-peak': () => 'clears a peak',
  'lone-king': () => 'takes a king, which needs no partner',
  frees: ({ card }) => `frees the ${card}`,
  'frees-for-home': ({ card }) => `frees the ${card} to go home`,
  'frees-run': ({ card }) => `frees the ${card} and the cards on it`,
  'uncovers-for': ({ card, other }) => `uncovers the ${card} for the ${other}`,
  digs: ({ card }) => `digs towards the ${card}`,
  'digs-to-hidden': () => 'digs towards a face-down card',
  'digs-to-empty': () => 'works towards an empty column',
  'column-for': ({ card }) => `empties a column for the ${card}`,
  'cell-for': ({ card }) => `empties a cell for the ${card}`,
  'room-for-run': ({ card, count }) => `makes room to move ${count} cards, from the ${card} down`,
  'place-for': ({ card }) => `makes a place for the ${card}`,
  'home-for': ({ card }) => `lets the ${card} follow it home`,
  'fills-for-row': () => 'fills a column, so that a row can be dealt',
  'readies-row': ({ card, other }) => `lets the next row put the ${card} on the ${other}`,
  'shifts-stock': ({ card }) => `shifts the stock, so that the ${card} comes up`,
  'before-buried': ({ card }) => `plays the ${card} before the stock buries it`,
  'starts-chain': ({ count }) => `starts a chain of ${count} cards`,
  'leads-to': ({ card }) => `leads on to the ${card}`,
  'turns-to': ({ card }) => `turns the stock to reach the ${card}`,
  'turns-for': ({ card, other }) => `turns to the ${card}, for the ${other}`,
  'turns-past': ({ card, other }) =>
    `turns on to the ${card}: taking the ${other} would shift the stock`,
  saves: ({ card }) => `turns the stock, and saves the ${card} for later`,
  deals: ({ card }) => `deals a row, which brings the ${card} into play`,
  'keeps-win': () => 'keeps the win in reach',
};
