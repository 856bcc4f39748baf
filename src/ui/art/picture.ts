import type { Card } from '../../engine/cards.ts';
import { IVORY, inkOf } from './colours.ts';
import { edgeMarkup, type FaceStyle, faceMarkup, type Illustrator } from './face.ts';

export interface Printing {
  fourColours: boolean;
  /** The picture has its own paper. Without, the page's shows through, and can be tinted. */
  withPaper: boolean;
  /** The card is too small for fine lines to be seen. */
  isSmall?: boolean;
  illustrate?: Illustrator | undefined;
}

function addressOf(card: Card, printing: Printing, draw: (ink: string) => string): string {
  const markup = draw(inkOf(card, printing.fourColours));
  const paper = printing.withPaper ? `<rect width="100%" height="100%" fill="${IVORY}"/>` : '';
  return `data:image/svg+xml,${encodeURIComponent(markup.replace('>', `>${paper}`))}`;
}

/** A card's face as an image's address. */
export function facePicture(card: Card, style: FaceStyle, printing: Printing): string {
  const illustrate: Illustrator = (rank, suit, kind) =>
    printing.illustrate?.(rank, suit, kind, printing.isSmall);
  return addressOf(card, printing, (ink) => faceMarkup(card, style, ink, illustrate));
}

export function edgePicture(card: Card, printing: Printing): string {
  return addressOf(card, printing, (ink) => edgeMarkup(card, ink));
}
