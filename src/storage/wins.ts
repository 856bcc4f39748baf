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
    // `hasUnsavedWins` tells the player, and each later change or sync tries again.
  }
}

/** Another tab may have renamed a win on disk while this one held it in memory. */
function latest(seed: string, stored: Win | null): Win | null {
  const held = unsaved.get(seed);
  return held && held.naming >= (stored?.naming ?? 0) ? held : stored;
}

export async function findWin(seed: string): Promise<Win | null> {
  return latest(seed, await read('wins', seed, WinSchema).catch(() => null));
}

/** Newest first. A damaged record is counted and left where it is. */
export async function listWins(): Promise<{ wins: Win[]; damaged: number }> {
  const records: (Win | null)[] = await readAll('wins', WinSchema).catch(() => []);
  const stored = new Map(records.filter((win) => win !== null).map((win) => [win.seed, win]));
  const wins = [...new Set([...stored.keys(), ...unsaved.keys()])]
    .flatMap((seed) => latest(seed, stored.get(seed) ?? null) ?? [])
    .sort((a, b) => b.wonAt - a.wonAt);
  return { wins, damaged: records.length - stored.size };
}

/** Changes a win as it stands now, whatever other tabs have done to it since it was read. */
export async function changeWin(seed: string, change: (win: Win) => Win): Promise<void> {
  let held: Win | undefined;
  const changeLatest = (stored: Win | null): Win | null => {
    held = unsaved.get(seed);
    const win = latest(seed, stored);
    return win && change(win);
  };
  try {
    await update('wins', seed, WinSchema, changeLatest, 'strict');
    if (unsaved.get(seed) === held) unsaved.delete(seed);
  } catch {
    // Storage is full or gone: the change is made in memory instead.
    const changed = changeLatest(await read('wins', seed, WinSchema).catch(() => null));
    if (changed) unsaved.set(seed, changed);
  }
}

/** Offers storage once more the wins that it would not take. */
export async function saveUnsavedWins(): Promise<void> {
  await Promise.all([...unsaved.keys()].map((seed) => changeWin(seed, (win) => win)));
}
