import { BRONZE, GOLD, HAIR, INK, IVORY, LACQUER, SKIN } from './colours.ts';
import { EYES, FIGURES, type Figure, HEAD, LIPS, NOSE } from './figures.ts';
import { beads, fill, mirror, place, stroke } from './path.ts';

export const JACK = 11;
const OUTLINE = `stroke="${BRONZE}" stroke-width="1.4"`;

export function bust(rank: number, y: number, scale: number, detailed: boolean): string {
  const f = FIGURES[rank - JACK] as Figure;
  const details = detailed
    ? stroke(BRONZE, 1.2, mirror(NOSE + f.chasing)) +
      fill(LACQUER, mirror(LIPS + f.jewels)) +
      beads(IVORY, 4, mirror(f.pearls))
    : '';
  return `<g ${place(50, y, scale)}>${fill(HAIR, mirror(f.hair)) + fill(INK, mirror(f.robe)) + fill(SKIN, mirror(HEAD), OUTLINE) + fill(HAIR, mirror(EYES + f.marks)) + fill(GOLD, mirror(f.gold), OUTLINE) + details}</g>`;
}
