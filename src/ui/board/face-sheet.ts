// Faces are background images, one CSS rule each. Inline SVG would put five hundred elements on
// the board, and the browser would walk them all for every frame in which a card moved.
import { type Card, freshDeck, SUITS } from '../../engine/cards.ts';
import type { FaceStyle } from '../art/face.ts';
import { illustrate } from '../art/illustrations.ts';
import { edgePicture, facePicture, type Printing } from '../art/picture.ts';
import type { Layout } from './layout/geometry.ts';
import { faceClass } from './sprite.ts';
import '../styles/darkened.css';
import '../styles/face-sheet.css';

const WARM_UP = { afterMs: 600, eachMs: 25 };
/** On a card narrower than this, a court's outlines would be a fifth of a pixel wide. */
const SMALL_CARD = 42;

/** The rules that `faceClass` names. It is a chunk of its own, with the illustrations. */
export class FaceSheet {
  readonly illustrate = illustrate;
  private readonly rules = new Map<string, CSSStyleRule>();
  private readonly warmed = document.createElement('div');
  private warmUps: ReturnType<typeof setTimeout>[] = [];
  private style: FaceStyle | null = null;
  private readonly printing: Printing = { fourColours: false, withPaper: false, illustrate };

  /** Makes the classes draw this layout's faces. */
  load({ face: style, card: size }: Layout, fourColours: boolean): void {
    const { warmed, printing } = this;
    if (!warmed.isConnected) this.watchDarkening();
    warmed.style.cssText = `width:${size.width}px;height:${size.height}px`;
    const isSmall = size.width < SMALL_CARD;
    if (
      this.style === style &&
      printing.fourColours === fourColours &&
      printing.isSmall === isSmall
    )
      return;
    this.style = style;
    Object.assign(printing, { fourColours, isSmall });
    this.print();
  }

  /** A background for a card that shows only its left half. */
  edge(card: Card): string {
    return `url("${edgePicture(card, this.printing)}")`;
  }

  /** Writes the rules, and paints each picture once, out of sight, ahead of need. */
  private print(): void {
    this.warmed.replaceChildren();
    for (const timer of this.warmUps) clearTimeout(timer);
    this.warmUps = freshDeck(SUITS).map((card) => {
      const className = faceClass(card);
      this.ruleFor(className).style.backgroundImage =
        `url("${facePicture(card, this.style as FaceStyle, this.printing)}")`;
      const sample = Object.assign(document.createElement('i'), { className });
      return setTimeout(() => this.warmed.append(sample), WARM_UP.afterMs + card * WARM_UP.eachMs);
    });
  }

  /** A forced dark mode that will not be refused blackens the page's paper, but leaves pictures alone. */
  private watchDarkening(): void {
    const { warmed } = this;
    const look = (): void => {
      const isDarkened = getComputedStyle(warmed).borderTopColor !== 'rgb(255, 255, 255)';
      if (this.printing.withPaper === isDarkened) return;
      this.printing.withPaper = document.body.classList.toggle('darkened', isDarkened);
      if (this.style) this.print();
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
