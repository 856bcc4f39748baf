/** An Enter that comes sooner than this was pressed before the card could be seen. */
export const SEEN_MS = 450;

/** Calls back on an Enter that no control would take for itself. Returns how to stop. */
export function onBareEnter(callback: (event: KeyboardEvent) => void): () => void {
  function onKey(event: KeyboardEvent): void {
    const isTaken = (event.target as Element).closest('a, button, input, select, summary, dialog');
    if (event.key === 'Enter' && !event.repeat && !event.defaultPrevented && !isTaken)
      callback(event);
  }
  document.addEventListener('keydown', onKey);
  return () => document.removeEventListener('keydown', onKey);
}
