/** A place in a table's order. It holds no rank, which would be stale by the next request. */
export interface Cursor {
  timeMs: number;
  wonAt: number;
  seed: string;
}

export function makeCursor({ timeMs, wonAt, seed }: Cursor): string {
  return `${timeMs}-${wonAt}-${seed}`;
}

export function parseCursor(text: string): Cursor | null {
  const [, timeMs, wonAt, seed] = /^(\d{1,7})-(\d{1,15})-([0-9a-f]{32})$/.exec(text) ?? [];
  return seed ? { timeMs: Number(timeMs), wonAt: Number(wonAt), seed } : null;
}
