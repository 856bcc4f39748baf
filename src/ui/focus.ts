/** Gives the screen the focus if what had it has gone, so that a keyboard never starts from nowhere. */
export function keepFocus(selector = 'main'): void {
  if (document.activeElement !== document.body) return;
  document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
}
