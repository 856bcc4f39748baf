// localStorage answers at once: before the first paint, and in a page that is closing.

/** The service worker has none, which counts as refused. */
declare const localStorage: {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
};

/** Null if the item is missing or damaged, or storage is refused. */
export function readLocal(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(localKey(name)) ?? 'null');
  } catch {
    return null;
  }
}

/** Null removes the item. Tells whether it worked. */
export function writeLocal(name: string, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(localKey(name));
    else localStorage.setItem(localKey(name), JSON.stringify(value));
    return true;
  } catch {
    // Storage is refused, and nowhere else is left: the value lasts as long as the page.
    return false;
  }
}

function localKey(name: string): string {
  return `solitaire-th:${name}`;
}
