import { type Card, rankOf, suitOf } from '../../engine/cards.ts';
import { ace } from './ace.ts';
import { bust, JACK } from './courts.ts';
import { pips } from './pips.ts';
import { rankMark } from './ranks.ts';
import { pip } from './suits.ts';

export type FaceStyle = 'bold' | 'medium' | 'full';

/** How much of a card 100 units wide must stay uncovered for its index to be read. */
export const STRIP: Record<FaceStyle, number> = { bold: 66, medium: 44, full: 28 };

const index = (marks: string) => `<g class="index">${marks}</g>`;

function bold(rank: number, suit: number): string {
  const body = rank < JACK ? pip(suit, 50, 101, 62) : bust(rank, 112, 0.36, false);
  return index(rankMark(rank, 5, 6, 56) + pip(suit, 77, 34, 39)) + body;
}

function medium(rank: number, suit: number): string {
  const body = rank < JACK ? pip(suit, 50, 91, 66) : bust(rank, 98, 0.42, true);
  return index(rankMark(rank, 7, 6, 35) + pip(suit, 77, 23, 33)) + body;
}

function full(rank: number, suit: number): string {
  const marks = rankMark(rank, 6, 5, 20) + pip(suit, rank === 10 ? 34 : 32, 15, 16);
  const turned = (m: string) => `<g transform="rotate(180 50 70)">${m}</g>`;
  const half = rank < JACK ? '' : bust(rank, 43, 0.28, true);
  const body = rank === 1 ? ace(suit) : rank < JACK ? pips(rank, suit) : half + turned(half);
  return body + index(marks) + turned(marks);
}

const PAINTERS = { bold, medium, full };

/** A card's face as SVG markup, without the paper. The suit's ink is `currentColor`. */
export function faceMarkup(card: Card, style: FaceStyle): string {
  const drawing = PAINTERS[style](rankOf(card), suitOf(card));
  return `<svg viewBox="0 0 100 140" aria-hidden="true" stroke-linejoin="round">${drawing}</svg>`;
}
