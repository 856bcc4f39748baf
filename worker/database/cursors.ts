import { isWinId } from '../../src/protocol/win-ids.ts';

/** A place in a table's order. It holds no rank, which would be stale by the next request. */
export interface Cursor {
  timeMs: number;
  wonAt: number;
  winId: string;
}

export const BEFORE_FIRST: Cursor = { timeMs: -1, wonAt: 0, winId: '' };

export function comparePlaces(a: Cursor, b: Cursor): number {
  return a.timeMs - b.timeMs || a.wonAt - b.wonAt || +(a.winId > b.winId) - +(a.winId < b.winId);
}

export function makeCursor({ timeMs, wonAt, winId }: Cursor): string {
  return `${timeMs}-${wonAt}-${winId}`;
}

export function parseCursor(text: string): Cursor | null {
  const [, timeMs, wonAt, winId = ''] = /^(\d{1,7})-(\d{1,15})-(\w+)$/.exec(text) ?? [];
  return isWinId(winId) ? { timeMs: Number(timeMs), wonAt: Number(wonAt), winId } : null;
}
