import { DEEP_GOLD, GOLD, IVORY } from './colours.ts';
import { beads, fill, mirror, place } from './path.ts';
import { pip } from './suits.ts';

/** One petal of a prajam yam, the four-petalled flower, with a kranok flame on either side. */
const PETAL = mirror(
  'M0-132C4-116 22-110 17-94Q10-88 0-88' +
    'M21-86C30-96 26-104 26-110C44-98 42-88 39-82Q48-84 50-93C58-76 46-70 42-77Q32-84 21-86',
);
const CORNER = mirror('M0-108Q3-99 8-94L0-87');
const RING = 'M0-79A79 79 0 1 0 0 79A79 79 0 1 0 0-79';
const QUARTERS = [0, 90, 180, 270];

/** A large suit sign in a gold flower. */
export function ace(suit: number): string {
  const petals = QUARTERS.map(
    (angle) =>
      fill(GOLD, PETAL, `transform="rotate(${angle})"`) +
      fill(DEEP_GOLD, CORNER, `transform="rotate(${angle + 45})"`),
  );
  const flower = petals.join('') + fill(IVORY, RING) + beads(DEEP_GOLD, 5, RING);
  return `<g ${place(50, 70, 0.35)}>${flower}</g>${pip(suit, 50, 70, 38)}`;
}
