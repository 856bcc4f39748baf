import { BRONZE, DEEP_GOLD, GOLD, HAIR, INK, IVORY, LACQUER, PARCHMENT, SKIN } from './colours.ts';
import { EYE_WHITES, EYES, FIGURES, type Figure, HEAD, NOSE, SMILE } from './figures.ts';
import { beads, doubleEnded, fill, mirror, outlined, place, stroke } from './path.ts';

export const JACK = 11;
const LINE = 1.3;

/** A panel that rises to a temple gable over each crown and leaves the corners to the index. */
const FRAME =
  'M50 2C53 16 60 28 72 28H91q0 4 4 4v76q-4 0-4 4H72C60 112 53 124 50 138' +
  'C47 124 40 112 28 112H9q0-4-4-4V32q4 0 4-4H28C40 28 47 16 50 2Z';
/** A lotus petal behind the head, in the figure's units. */
const NIMBUS = mirror('M0-124C16-88 92-84 92-8Q92 50 60 98L0 98');
/** The ground of a bold card's figure, in the card's units. */
const NICHE = 'M50 66C58 78 92 76 92 112v28H8v-28C8 76 42 78 50 66';

const figureOf = (rank: number) => FIGURES[rank - JACK] as Figure;

function bust(figure: Figure): string {
  return [
    fill(HAIR, mirror(figure.hair)),
    fill(INK, mirror(figure.robe)),
    outlined(SKIN, BRONZE, LINE, mirror(HEAD)),
    fill(IVORY, mirror(EYE_WHITES)),
    fill(HAIR, mirror(EYES + figure.brows)),
    outlined(GOLD, BRONZE, LINE, mirror(figure.gold)),
    stroke(BRONZE, LINE, mirror(NOSE + figure.chasing)),
    fill(LACQUER, mirror(figure.red)),
    beads(IVORY, 4, mirror(figure.pearls)),
    beads(GOLD, 4, mirror(figure.brocade)),
  ].join('');
}

/** A head and its headdress on the suit's ink, since fine lines are lost at this size. */
export function boldCourt(rank: number): string {
  const { hair, brows, gold } = figureOf(rank);
  const layers = [
    outlined(HAIR, GOLD, 3, mirror(hair)),
    fill(SKIN, mirror(HEAD)),
    fill(HAIR, mirror(EYES + brows + SMILE)),
    outlined(GOLD, BRONZE, 2, mirror(gold)),
  ];
  const head = `<g ${place(50, 114, 0.39)}>${layers.join('')}</g>`;
  return fill(INK, NICHE) + head;
}

export function mediumCourt(rank: number): string {
  return `<g ${place(50, 95.5, 0.41)}>${fill(PARCHMENT, NIMBUS)}${bust(figureOf(rank))}</g>`;
}

/** A framed, double-ended figure with its regalia. */
export function fullCourt(rank: number): string {
  const figure = figureOf(rank);
  const layers = [
    outlined(GOLD, BRONZE, LINE, mirror(figure.regalia.gold)),
    outlined(INK, GOLD, 2, mirror(figure.regalia.ink)),
    bust(figure),
  ];
  const half = `<g ${place(50, 42.5, 0.285)}>${layers.join('')}</g>`;
  return outlined(PARCHMENT, DEEP_GOLD, 0.7, FRAME) + doubleEnded(half);
}
