/**
 * Calls back on a press anywhere or on a key, which then does nothing else. The browser's own
 * shortcuts are left alone. Returns how to stop.
 */
export function onSkip(skip: () => void): () => void {
  function onKey(event: KeyboardEvent): void {
    event.stopImmediatePropagation();
    const isBrowsers = event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(event.key);
    if (!isBrowsers) event.preventDefault();
    // The key that won may still be held down.
    if (!event.repeat) skip();
  }
  // At the click and not before, or the rest of the press would land on the card.
  const cover = Object.assign(document.createElement('div'), {
    className: 'celebrating',
    onclick: skip,
  });
  document.body.append(cover);
  addEventListener('keydown', onKey, true);
  return () => {
    cover.remove();
    removeEventListener('keydown', onKey, true);
  };
}
