import type { GameId } from '../engine/games.ts';
import { type TablePage, TablePageSchema } from '../protocol/tables.ts';
import { readSeenTable, type SeenTable, saveSeenTable } from '../storage/tables.ts';
import { request } from './api.ts';

export interface TableChoice {
  game: GameId;
  /** Null for the world. */
  country: string | null;
  serverTimedOnly: boolean;
}

/** The choice as it stands in an address, after `/tables/` or `/api/tables/`. */
export function tablePath(choice: TableChoice, extra: Record<string, string> = {}): string {
  const query = new URLSearchParams(extra);
  if (choice.country) query.set('country', choice.country);
  if (choice.serverTimedOnly) query.set('timing', 'server');
  return query.toString() ? `${choice.game}?${query}` : choice.game;
}

async function fetchPage(path: string): Promise<TablePage | null> {
  const answer = await request('GET', `tables/${path}`, TablePageSchema);
  return answer.kind === 'ok' ? answer.body : null;
}

export function lastSeenTable(choice: TableChoice): Promise<SeenTable | null> {
  return readSeenTable(tablePath(choice)).catch(() => null);
}

/** The first page, with `name`'s own row. It is kept for showing offline. */
export async function fetchTable(choice: TableChoice, name?: string): Promise<TablePage | null> {
  const page = await fetchPage(tablePath(choice, name ? { name } : {}));
  if (page) await saveSeenTable(tablePath(choice), { page, seenAt: Date.now() }).catch(() => {});
  return page;
}

export function fetchMore(choice: TableChoice, after: string): Promise<TablePage | null> {
  return fetchPage(tablePath(choice, { after }));
}
