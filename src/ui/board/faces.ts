// Faces are background images, one CSS rule each. Inline SVG would put five hundred elements on
// the table, and the browser would walk them all for every frame in which a card moved.
import { type Card, cardName, freshDeck, SUITS } from '../../engine/cards.ts';
import { facePicture } from '../art/picture.ts';
import type { Layout } from './layout.ts';

const WARM_UP = { afterMs: 600, eachMs: 25 };

const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [sheet];
const warmed = document.createElement('div');
warmed.className = 'warm-faces';
let inUse = '';

export function faceClass(card: Card): string {
  return `face-${cardName(card)}`;
}

/** Makes `faceClass` draw this style, and paints each picture once, out of sight, ahead of need. */
export function loadFaces({ face: style, card: size }: Layout, fourColours: boolean): void {
  warmed.style.cssText = `width:${size.width}px;height:${size.height}px`;
  if (inUse === style + fourColours) return;
  inUse = style + fourColours;
  const deck = freshDeck(SUITS);
  const rule = (card: Card): string =>
    `.${faceClass(card)}{background-image:url("${facePicture(card, style, fourColours)}")}`;
  sheet.replaceSync(deck.map(rule).join(''));
  warmed.replaceChildren();
  document.body.append(warmed);
  for (const card of deck) {
    const sample = document.createElement('i');
    sample.className = faceClass(card);
    setTimeout(() => warmed.append(sample), WARM_UP.afterMs + card * WARM_UP.eachMs);
  }
}
