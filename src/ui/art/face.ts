import { ACE, type Card, rankOf, suitOf } from '../../engine/cards.ts';
import { ace } from './ace.ts';
import { boldCourt, fullCourt, JACK, mediumCourt } from './courts.ts';
import { turned } from './path.ts';
import { pips } from './pips.ts';
import { rankMark, TEN } from './ranks.ts';
import { pip } from './suits.ts';

/** For cards about 28 to 50, 48 to 84 and 84 to 170 px wide. */
export type FaceStyle = 'bold' | 'medium' | 'full';

/** How much of a card 100 units wide must stay uncovered for its index to be read. */
export const STRIP: Record<FaceStyle, number> = { bold: 66, medium: 44, full: 28 };

function bold(rank: number, suit: number): string {
  const body = rank < JACK ? pip(suit, 50, 101, 62) : boldCourt(rank);
  return body + rankMark(rank, 5, 6, 56) + pip(suit, 77, 34, 40);
}

function mediumBody(rank: number, suit: number): string {
  if (rank === ACE) return ace(suit, 90);
  return rank < JACK ? pip(suit, 50, 90, 66) : mediumCourt(rank);
}

function medium(rank: number, suit: number): string {
  return mediumBody(rank, suit) + rankMark(rank, 7, 6, 35) + pip(suit, 77, 23, 33);
}

function fullBody(rank: number, suit: number): string {
  if (rank === ACE) return ace(suit, 70);
  return rank < JACK ? pips(rank, suit) : fullCourt(rank);
}

function full(rank: number, suit: number): string {
  const marks = rankMark(rank, 6, 5, 19.5) + pip(suit, rank === TEN ? 35 : 33, 14.5, 16);
  return fullBody(rank, suit) + marks + turned(marks);
}

const PAINTERS = { bold, medium, full };

/** A card's face as an SVG document, without the paper. */
export function faceMarkup(card: Card, style: FaceStyle, ink: string): string {
  const drawing = PAINTERS[style](rankOf(card), suitOf(card));
  const canvas = 'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140"';
  return `<svg ${canvas} color="${ink}" stroke-linejoin="round">${drawing}</svg>`;
}
