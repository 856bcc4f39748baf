// Sets each figure in a niche of its suit's colour.
import { INK } from '../colours.ts';
import type { FaceKind } from '../face.ts';
import { outlined } from '../ornament.ts';
import { DEEP_GOLD, GOLD } from '../palette.ts';
import { fill, place } from '../path.ts';
import { both, disc, GEM, put } from '../shapes.ts';
import { aphaiMani, boxer, hanuman, sangThong } from './jacks.ts';
import { chanok, nagaKing, phraRam, thotsakan } from './kings.ts';
import { coarse } from './pen.ts';
import { manora, mekhala, sida, suphannamatcha } from './queens.ts';

export const JACK = 11;

/** By rank, then clubs, diamonds, hearts and spades. */
const FIGURES = [
  [boxer, sangThong, aphaiMani, hanuman],
  [manora, mekhala, sida, suphannamatcha],
  [chanok, nagaKing, phraRam, thotsakan],
];

/** Black hair must show on a black ground. */
const GLOW = fill('#ffffff2e', disc(0, -8, 66));

/** A temple's gable, whose point rises between the indices. */
const GABLE = both('M0-138C3-104 16-84 44-80Q68-78 76-73L96-73Q96-63 108-63L108 130L0 130');
const ARCH = both('M0-116C12-92 46-92 78-86Q104-80 108-58L108 90L0 90');

const sill = (y: number): string =>
  outlined(GOLD, DEEP_GOLD, 1.5, both(`M0 ${y}L111 ${y}L111 ${y + 8}L0 ${y + 8}`));
const PENDANT =
  outlined(INK, DEEP_GOLD, 2.5, both('M0 134L34 134Q6 140 0 172')) +
  fill(GOLD, put(GEM, 0, 152, 0.45));

/** On a phone's faces the figure is cut off by a sill along the card's lower edge. */
const SETTINGS: Record<FaceKind, { y: number; scale: number; niche: string; front: string }> = {
  bold: { y: 114, scale: 0.41, niche: ARCH, front: sill(57) },
  medium: { y: 103, scale: 0.42, niche: ARCH, front: sill(81) },
  full: { y: 59.5, scale: 0.4, niche: GABLE, front: sill(125) + PENDANT },
};

export function court(rank: number, suit: number, kind: FaceKind, isSmall = false): string {
  const { y, scale, niche, front } = SETTINGS[kind];
  const figure = FIGURES[rank - JACK]?.[suit] as () => string;
  const ground = outlined(INK, DEEP_GOLD, 2.5, niche) + GLOW;
  return `<g ${place(50, y, scale)}>${ground}${isSmall ? coarse(figure()) : figure()}${front}</g>`;
}
