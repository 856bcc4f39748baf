// Faces are background images, one CSS rule each. Inline SVG would put five hundred elements on
// the board, and the browser would walk them all for every frame in which a card moved.
import { signal } from '@preact/signals';
import { type Card, cardName, freshDeck, SUITS } from '../../engine/cards.ts';
import type { FaceStyle, Illustrator } from '../art/face.ts';
import { edgePicture, facePicture, type Printing } from '../art/picture.ts';
import type { Lazy } from '../lazy/loader.ts';
import { afterPaint } from '../paint.ts';
import type { Layout } from './layout/geometry.ts';

const WARM_UP = { afterMs: 600, eachMs: 25 };
/** How long a deal waits for illustrations that ought to be on the device. */
const CACHED_MS = 300;
/** On a card narrower than this, a court's outlines would be a fifth of a pixel wide. */
const SMALL_CARD = 42;

export function faceClass(card: Card): string {
  return `face-${cardName(card)}`;
}

/** The rules that `faceClass` names. */
export class FaceSheet {
  private readonly rules = new Map<string, CSSStyleRule>();
  private readonly warmed = document.createElement('div');
  private readonly isDarkened = signal(false);
  private warmUps: ReturnType<typeof setTimeout>[] = [];
  private style: FaceStyle | null = null;
  private printing: Printing = { fourColours: false, withPaper: false };

  constructor(readonly illustrations: Lazy<Illustrator>) {}

  /** An installed app has the illustrations at hand, so its cards need never be seen without them. */
  async prepare(): Promise<void> {
    if (!navigator.serviceWorker?.controller) return;
    const timeUp = new Promise((resolve) => setTimeout(resolve, CACHED_MS));
    await Promise.race([this.illustrations.load(), timeUp]);
  }

  /** Makes the classes draw this style. */
  load({ face: style, card: size }: Layout, fourColours: boolean): void {
    const { warmed } = this;
    if (!warmed.isConnected) this.watchDarkening();
    warmed.style.cssText = `width:${size.width}px;height:${size.height}px`;
    const printing = {
      fourColours,
      withPaper: this.isDarkened.value,
      isSmall: size.width < SMALL_CARD,
    };
    if (this.style === style && JSON.stringify(this.printing) === JSON.stringify(printing)) return;
    this.style = style;
    this.printing = printing;
    this.print();
    if (!this.illustrations.current.peek())
      afterPaint(() => void this.illustrations.load().then(() => this.print()));
  }

  /** A background for a card that shows only its left half; none if its own face does for that. */
  edge(card: Card): string {
    return this.style === 'full' ? '' : `url("${edgePicture(card, this.printing)}")`;
  }

  /** Writes the rules, and paints each picture once, out of sight, ahead of need. */
  private print(): void {
    const printing = {
      ...this.printing,
      illustrate: this.illustrations.current.peek() ?? undefined,
    };
    this.warmed.replaceChildren();
    for (const timer of this.warmUps) clearTimeout(timer);
    this.warmUps = freshDeck(SUITS).map((card) => {
      const className = faceClass(card);
      this.ruleFor(className).style.backgroundImage =
        `url("${facePicture(card, this.style as FaceStyle, printing)}")`;
      const sample = Object.assign(document.createElement('i'), { className });
      return setTimeout(() => this.warmed.append(sample), WARM_UP.afterMs + card * WARM_UP.eachMs);
    });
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
