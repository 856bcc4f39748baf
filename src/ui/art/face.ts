import { type Card, rankOf, suitOf } from '../../engine/cards.ts';
import { place, turned } from './path.ts';
import { rankMark, TEN } from './ranks.ts';
import { pip } from './suits.ts';

/** A card is 100 units wide. A tall one, for a phone held upright, adds room above its picture. */
const HEIGHT = 140;
const TALL = 24;

export type FaceKind = 'bold' | 'medium' | 'full';

/** What a card shows besides its index, or nothing if a large suit sign does. It is loaded late. */
export type Illustrator = (
  rank: number,
  suit: number,
  kind: FaceKind,
  isSmall?: boolean,
) => string | undefined;

type Paint = (rank: number, suit: number, extra: number, illustrate?: Illustrator) => string;

const lowered = (by: number, drawing: string): string => `<g ${place(0, by, 1)}>${drawing}</g>`;

const bold: Paint = (rank, suit, extra, illustrate) => {
  const body = illustrate?.(rank, suit, 'bold') ?? pip(suit, 50, 101, 62);
  const top = 6 + extra / 12;
  return lowered(extra, body) + rankMark(rank, 5, top, 56) + pip(suit, 77, top + 28, 40);
};

/** Its rank is as tall as a narrow card can bear, which leaves no room for a figure. */
const large: Paint = (rank, suit, extra) =>
  rankMark(rank, 4, 5, 76, 1) +
  pip(suit, 79, 43, 40) +
  pip(suit, 50, 111 + extra * 0.6, 46 + extra / 2);

const medium: Paint = (rank, suit, extra, illustrate) => {
  const body = illustrate?.(rank, suit, 'medium') ?? pip(suit, 50, 90, 66);
  const [top, size] = [6 + extra / 8, 35 + extra / 2];
  const index = rankMark(rank, 7, top, size) + pip(suit, 77, top + size / 2, 33 + extra / 6);
  return lowered(extra, body) + index;
};

const full: Paint = (rank, suit, _, illustrate) => {
  const marks = rankMark(rank, 6, 5, 19.5) + pip(suit, rank === TEN ? 35 : 33, 14.5, 16);
  return (illustrate?.(rank, suit, 'full') ?? '') + marks + turned(marks);
};

interface Face {
  paint: Paint;
  height: number;
  /** How much must stay uncovered for the index to be read. */
  leastStrip: number;
  /** Any more would show part of a pip. */
  widestStrip: number;
}

/** Bold is for cards about 28 to 50 px wide, medium up to 88, and full beyond. Large is for large print. */
export const FACES = {
  large: { paint: large, height: HEIGHT, leastStrip: 86, widestStrip: 86 },
  largeTall: {
    paint: large,
    height: HEIGHT + TALL,
    leastStrip: 86,
    widestStrip: 94,
  },
  bold: { paint: bold, height: HEIGHT, leastStrip: 66, widestStrip: 66 },
  boldTall: { paint: bold, height: HEIGHT + TALL, leastStrip: 66, widestStrip: 86 },
  medium: { paint: medium, height: HEIGHT, leastStrip: 44, widestStrip: 56 },
  mediumTall: {
    paint: medium,
    height: HEIGHT + TALL,
    leastStrip: 60,
    widestStrip: 76,
  },
  full: { paint: full, height: HEIGHT, leastStrip: 28, widestStrip: 28 },
} satisfies Record<string, Face>;

export type FaceStyle = keyof typeof FACES;

function svg(height: number, ink: string, drawing: string): string {
  const canvas = `xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 ${height}"`;
  return `<svg ${canvas} color="${ink}" stroke-linejoin="round">${drawing}</svg>`;
}

/** A card's face as an SVG document, without the paper. */
export function faceMarkup(
  card: Card,
  style: FaceStyle,
  ink: string,
  illustrate?: Illustrator,
): string {
  const { paint, height }: Face = FACES[style];
  return svg(height, ink, paint(rankOf(card), suitOf(card), height - HEIGHT, illustrate));
}

/** For a card of which only the left half shows: its suit stands under its rank. */
export function edgeMarkup(card: Card, ink: string): string {
  return svg(HEIGHT, ink, rankMark(rankOf(card), 4, 7, 44) + pip(suitOf(card), 25, 78, 38));
}
