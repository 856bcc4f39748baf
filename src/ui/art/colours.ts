import { type Card, suitOf } from '../../engine/cards.ts';

/** The suit's own colour, which is set on the face as a whole. */
export const INK = 'currentColor';
export const IVORY = '#fffdf7';

const [BLACK, RED] = ['#1b1d24', '#c01f2c'];
const TWO_INKS = [BLACK, RED, RED, BLACK];
/** A warm pair and a cool pair, so that colours still alternate. */
const FOUR_INKS = ['#1553b5', '#c95f00', RED, BLACK];

export function inkOf(card: Card, fourColours: boolean): string {
  return (fourColours ? FOUR_INKS : TWO_INKS)[suitOf(card)] as string;
}
