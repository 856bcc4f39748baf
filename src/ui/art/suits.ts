import { INK } from './colours.ts';
import { fill, mirror, place } from './path.ts';

/**
 * Clubs, diamonds, hearts and spades, 100 units tall around the origin. The club's lobes are cut
 * deep and the spade's point is long, so that the two differ in outline even at 12 px.
 */
export const SUIT_PATHS = [
  'M0-50C22-50 30-26 13-10C32-22 50-9 50 9C50 34 17 41 5 16Q6 40 19 50L0 50',
  'M0-52Q18-23 42 0Q18 23 0 52',
  'M0-26C8-54 48-53 48-18C48 8 16 25 0 49',
  'M0-52C13-27 45-13 45 13C45 36 16 41 5 23Q7 42 19 50L0 50',
].map(mirror);

/** One suit sign, centred on x, y. A negative size stands it on its head. */
export function pip(suit: number, x: number, y: number, size: number): string {
  return fill(INK, SUIT_PATHS[suit] as string, place(x, y, size / 100));
}

export function suitMarkup(suit: number): string {
  return `<svg viewBox="0 0 100 100" aria-hidden="true">${pip(suit, 50, 50, 94)}</svg>`;
}
