import * as v from 'valibot';
import { GAME_IDS } from '../engine/games.ts';
import { PlayerSchema, WinReplySchema } from '../protocol/wins.ts';
import { read, readAll, update, type Write, write } from './database.ts';

const WinSchema = v.object({
  seed: v.string(),
  game: v.picklist(GAME_IDS),
  ticket: v.string(),
  deal: v.number(),
  actions: v.string(),
  times: v.array(v.number()),
  wonAt: v.number(),
  /** Who the win should stand under, and how many times that has changed. */
  player: v.nullable(PlayerSchema),
  naming: v.number(),
  /** `waiting` is the queue. `needs-name` is verified and stored, but on no table. */
  state: v.picklist(['waiting', 'needs-name', 'ranked', 'refused']),
  /** The server's last acknowledgement, and its last objection. */
  reply: v.nullable(WinReplySchema),
  problem: v.nullable(v.string()),
  tries: v.number(),
});

export type Win = v.InferOutput<typeof WinSchema>;

/** Wins that storage would not take. They can still be sent for as long as this page lives. */
const unsaved = new Map<string, Win>();

export function hasUnsavedWins(): boolean {
  return [...unsaved.values()].some((win) => win.state === 'waiting');
}

/** Saves a win durably, in one transaction with `also`. If storage fails, it stays in memory. */
export async function saveWin(win: Win, also: Write[] = []): Promise<void> {
  unsaved.set(win.seed, win);
  try {
    await write([['wins', win.seed, win], ...also], 'strict');
    if (unsaved.get(win.seed) === win) unsaved.delete(win.seed);
  } catch {
    // `hasUnsavedWins` tells the player, and each later change tries again.
  }
}

export async function findWin(seed: string): Promise<Win | null> {
  return unsaved.get(seed) ?? read('wins', seed, WinSchema).catch(() => null);
}

/** Newest first. A damaged record is counted and left where it is. */
export async function listWins(): Promise<{ wins: Win[]; damaged: number }> {
  const records: (Win | null)[] = await readAll('wins', WinSchema).catch(() => []);
  const whole = records.filter((win) => win !== null);
  const wins = [...whole.filter((win) => !unsaved.has(win.seed)), ...unsaved.values()];
  return { wins: wins.sort((a, b) => b.wonAt - a.wonAt), damaged: records.length - whole.length };
}

/** Changes a win as it stands now, whatever other tabs have done to it since it was read. */
export async function changeWin(seed: string, change: (win: Win) => Win): Promise<Win | null> {
  if (!unsaved.has(seed)) {
    try {
      return await update('wins', seed, WinSchema, (win) => win && change(win), 'strict');
    } catch {
      // Storage is full or gone: the change is made in memory instead.
    }
  }
  const stored = unsaved.has(seed) ? null : await findWin(seed);
  const win = unsaved.get(seed) ?? stored;
  if (!win) return null;
  const changed = change(win);
  await saveWin(changed);
  return changed;
}
