import { signal } from '@preact/signals';
import { afterPaint } from './paint.ts';

const NOTICE_MS = 4_000;

/** For screen readers only. The count makes a repeated sentence be read again. */
export const announcement = signal({ words: '', count: 0 });
/** Shown for a moment, and announced. */
export const notice = signal('');

let timer: ReturnType<typeof setTimeout> | undefined;

export function announce(words: string): void {
  afterPaint(() => {
    announcement.value = { words, count: announcement.peek().count + 1 };
  });
}

export function clearNotice(): void {
  clearTimeout(timer);
  notice.value = '';
}

export function notify(words: string): void {
  clearTimeout(timer);
  notice.value = words;
  timer = setTimeout(clearNotice, NOTICE_MS);
  announce(words);
}
