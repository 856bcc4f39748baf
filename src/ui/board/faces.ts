// Faces are background images, one CSS rule each. Inline SVG would put five hundred elements on
// the board, and the browser would walk them all for every frame in which a card moved.
import { signal } from '@preact/signals';
import { type Card, cardName, freshDeck, SUITS } from '../../engine/cards.ts';
import type { FaceStyle } from '../art/face.ts';
import { edgePicture, facePicture, type Printing } from '../art/picture.ts';
import type { Layout } from './layout/geometry.ts';

const WARM_UP = { afterMs: 600, eachMs: 25 };

export function faceClass(card: Card): string {
  return `face-${cardName(card)}`;
}

/** The rules that `faceClass` names. */
export class FaceSheet {
  private readonly rules = new Map<string, CSSStyleRule>();
  private readonly warmed = document.createElement('div');
  private readonly isDarkened = signal(false);
  private style: FaceStyle | null = null;
  private printing: Printing = { fourColours: false, withPaper: false };

  /** Makes the classes draw this style, and paints each picture once, out of sight, ahead of need. */
  load({ face: style, card: size }: Layout, fourColours: boolean): void {
    const { warmed } = this;
    if (!warmed.isConnected) this.watchDarkening();
    warmed.style.cssText = `width:${size.width}px;height:${size.height}px`;
    const withPaper = this.isDarkened.value;
    const was = this.printing;
    if (this.style === style && was.fourColours === fourColours && was.withPaper === withPaper)
      return;
    this.style = style;
    this.printing = { fourColours, withPaper };
    warmed.replaceChildren();
    for (const card of freshDeck(SUITS)) {
      const className = faceClass(card);
      this.ruleFor(className).style.backgroundImage =
        `url("${facePicture(card, style, this.printing)}")`;
      const sample = Object.assign(document.createElement('i'), { className });
      setTimeout(() => warmed.append(sample), WARM_UP.afterMs + card * WARM_UP.eachMs);
    }
  }

  /** A background for a card that shows only its left half; none if its own face does for that. */
  edge(card: Card): string {
    return this.style === 'full' ? '' : `url("${edgePicture(card, this.printing)}")`;
  }

  /** A forced dark mode that will not be refused blackens the page's paper, but leaves pictures alone. */
  private watchDarkening(): void {
    const { warmed } = this;
    const look = (): void => {
      const isDarkened = getComputedStyle(warmed).borderTopColor !== 'rgb(255, 255, 255)';
      this.isDarkened.value = document.body.classList.toggle('darkened', isDarkened);
    };
    warmed.className = 'warm-faces';
    // No event tells of that mode, but the colour that it changes has a transition.
    warmed.ontransitionend = look;
    document.body.append(warmed);
    look();
  }

  /** Safari before 16.4 cannot make a sheet, and the security policy allows no inline one. */
  private ruleFor(className: string): CSSStyleRule {
    const known = this.rules.get(className);
    if (known) return known;
    const isOurs = ({ href }: CSSStyleSheet): boolean => !href || href.startsWith(location.origin);
    const sheet = [...document.styleSheets].find(isOurs) as CSSStyleSheet;
    const rule = sheet.cssRules[sheet.insertRule(`.${className}{}`)] as CSSStyleRule;
    this.rules.set(className, rule);
    return rule;
  }
}
