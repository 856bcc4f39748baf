import { signal } from '@preact/signals';
import { inkOf } from '../art/colours.ts';
import { edgeMarkup, faceMarkup } from '../art/face.ts';
import { afterPaint } from '../paint.ts';
import type { FaceSheet } from './face-sheet.ts';
import type { Layout } from './layout/geometry.ts';
import { type Sprite, setFace } from './sprite.ts';

/** How long a deal waits for a sheet that ought to be on the device. */
const CACHED_MS = 300;

/**
 * Puts faces on cards. Until the `FaceSheet` has come they are plain, and drawn in the page: each
 * picture is a document of its own, and making a deal's worth would hold up the first frame.
 */
export class Faces {
  readonly sheet = signal<FaceSheet | null>(null);
  private layout!: Layout;
  private fourColours = false;
  private printed: FaceSheet | null = null;

  constructor(private readonly importSheet: () => Promise<{ FaceSheet: new () => FaceSheet }>) {}

  async loadSheet(): Promise<void> {
    if (this.sheet.peek()) return;
    const code = await this.importSheet();
    this.sheet.value ??= new code.FaceSheet();
  }

  /** An installed app has the sheet at hand, so its cards need never be seen plain. */
  async prepare(): Promise<void> {
    if (!navigator.serviceWorker?.controller) return;
    const timeUp = new Promise((resolve) => setTimeout(resolve, CACHED_MS));
    await Promise.race([this.loadSheet(), timeUp]);
  }

  /** Chooses the faces for a layout. If they must start plain, `sprites` are drawn again later. */
  choose(layout: Layout, fourColours: boolean, sprites: Sprite[]): void {
    this.layout = layout;
    this.fourColours = fourColours;
    this.print();
    const redraw = (): void => {
      this.print();
      for (const sprite of sprites) this.draw(sprite);
    };
    if (!this.printed) afterPaint(() => void this.loadSheet().then(redraw));
  }

  draw(sprite: Sprite): void {
    const { card, isFaceUp } = sprite;
    const { face } = this.layout;
    const isEdge = sprite.showsEdge && face !== 'full';
    if (this.printed || !isFaceUp) {
      setFace(sprite, (isEdge && this.printed?.edge(card)) || '', '');
    } else {
      const ink = inkOf(card, this.fourColours);
      setFace(sprite, '', isEdge ? edgeMarkup(card, ink) : faceMarkup(card, face, ink));
    }
  }

  private print(): void {
    this.printed = this.sheet.peek();
    this.printed?.load(this.layout, this.fourColours);
  }
}
