import { type Card, suitOf } from '../../engine/cards.ts';
import { type FaceStyle, faceMarkup } from './face.ts';

const [BLACK, RED] = ['#1b1d24', '#c01f2c'];
const TWO_INKS = [BLACK, RED, RED, BLACK];
/** A warm pair and a cool pair, so that colours still alternate. */
const FOUR_INKS = ['#1553b5', '#c95f00', RED, BLACK];

/** A card's face as an image's address. */
export function facePicture(card: Card, style: FaceStyle, fourColours: boolean): string {
  const ink = (fourColours ? FOUR_INKS : TWO_INKS)[suitOf(card)] as string;
  return `data:image/svg+xml,${encodeURIComponent(faceMarkup(card, style, ink))}`;
}
