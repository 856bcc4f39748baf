import { signal } from '@preact/signals';
import { afterPaint } from './paint.ts';

const NOTICE_MS = 4_000;

/** What the app has to say just now. */
export class Notices {
  /** For screen readers only. The count makes a repeated sentence be read again. */
  readonly spoken = signal({ words: '', count: 0 });
  readonly shown = signal('');
  /** Of all that is announced within one frame, a screen reader would meet only the last. */
  private latest: string | (() => string) | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Words that take some working out can be given as a function. */
  announce(said: string | (() => string)): void {
    this.latest = said;
    afterPaint(() => {
      const { latest } = this;
      if (latest === null) return;
      this.latest = null;
      const words = typeof latest === 'string' ? latest : latest();
      this.spoken.value = { words, count: this.spoken.peek().count + 1 };
    });
  }

  /** Follows whatever is about to be announced, or has just been, and does not replace it. */
  announceToo(words: string): void {
    const before = this.latest ?? this.spoken.peek().words;
    this.announce(() => `${typeof before === 'string' ? before : before()}. ${words}`);
  }

  /** Shows the words for a moment, and announces them. */
  notify(words: string): void {
    clearTimeout(this.timer);
    this.shown.value = words;
    this.timer = setTimeout(() => this.clear(), NOTICE_MS);
    this.announce(words);
  }

  clear(): void {
    clearTimeout(this.timer);
    this.shown.value = '';
  }

  /** For a new screen, to which nothing that was said applies. */
  forget(): void {
    this.clear();
    this.latest = null;
    this.spoken.value = { words: '', count: 0 };
  }
}
