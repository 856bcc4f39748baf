import { GAME_IDS } from '../engine/games.ts';
import * as v from '../protocol/schema.ts';
import { WinReplySchema } from '../protocol/wins.ts';
import type { Database, Write } from './database.ts';
import { SignerSchema } from './player.ts';

export const WinSchema = v.object({
  seed: v.string,
  /** Of a daily win: its date, and its deal's id, since everyone plays that seed any number of times. */
  daily: v.optional(v.object({ date: v.string, dealId: v.string })),
  game: v.oneOf(GAME_IDS),
  ticket: v.string,
  deal: v.number,
  actions: v.string,
  times: v.array(v.number),
  wonAt: v.number,
  /** Who the win should stand under, and how many times that has changed. */
  player: v.nullable(SignerSchema),
  naming: v.number,
  /** The player has taken it off the tables, so no new name goes on it unasked. */
  withdrawn: v.optional(v.boolean),
  /** `waiting` is the queue. `needs-name` is verified and stored, but on no table. */
  state: v.oneOf(['waiting', 'needs-name', 'ranked', 'refused']),
  /** The server's last acknowledgement, and its last objection. */
  reply: v.nullable(WinReplySchema),
  problem: v.nullable(v.string),
  tries: v.number,
  /** See `flagOf`. Older builds write none. */
  flag: v.optional(v.string),
});

export type Win = v.Infer<typeof WinSchema>;

/** What a win is known by on this device. */
export function idOf({ seed, daily }: Win): string {
  return daily?.dealId ?? seed;
}

/** Whether it would take a name if the player gave one. */
export function isUnnamed({ player, withdrawn, state }: Win): boolean {
  return !player && !withdrawn && state !== 'refused';
}

/**
 * What a launch must know of a win beyond its state, as a word, since an index holds no booleans.
 * It is `due` if the server holds it for the operator, or has yet to take its name off.
 */
export function flagOf({ state, reply, withdrawn }: Win): 'due' | 'withdrawn' | 'none' {
  if (withdrawn) return reply?.player ? 'due' : 'withdrawn';
  return reply?.held && state === 'ranked' ? 'due' : 'none';
}

export const flagged = (win: Win): Win => ({ ...win, flag: flagOf(win) });

/** An older tab or service worker would post anything in `wins` as an ordinary win. */
export const storeOf = (id: string): 'wins' | 'dailyWins' =>
  id.includes('-') ? 'dailyWins' : 'wins';

/** The ranked and daily wins, by `idOf`. No call rejects: what storage will not take stays in memory. */
export class WinStore {
  /** They can still be sent for as long as this page lives. */
  private readonly unsaved = new Map<string, Win>();

  constructor(private readonly database: Database) {}

  /** Whether a win that the server has not acknowledged is only in memory. */
  get hasUnsaved(): boolean {
    return [...this.unsaved.values()].some((win) => win.state === 'waiting' || !win.reply);
  }

  get isAllStored(): boolean {
    return this.unsaved.size === 0;
  }

  /** Saves a win durably, in one transaction with `also`. */
  async save(win: Win, also: Write[] = []): Promise<void> {
    const id = idOf(win);
    this.unsaved.set(id, win);
    try {
      await this.database.write([[storeOf(id), id, flagged(win)], ...also], 'strict');
      if (this.unsaved.get(id) === win) this.unsaved.delete(id);
    } catch {
      // `hasUnsaved` tells the player, and each later change or sync tries again.
    }
  }

  async find(id: string): Promise<Win | null> {
    return this.latest(id, await this.readStored(id));
  }

  /** Newest first. A damaged record is counted and left where it is. */
  async list(): Promise<{ wins: Win[]; damaged: number }> {
    const readAll = (store: 'wins' | 'dailyWins'): Promise<(Win | null)[]> =>
      this.database.readAll(store, WinSchema).catch(() => []);
    const records = (await Promise.all([readAll('wins'), readAll('dailyWins')])).flat();
    const stored = new Map(records.filter((win) => win !== null).map((win) => [idOf(win), win]));
    const wins = [...new Set([...stored.keys(), ...this.unsaved.keys()])]
      .flatMap((id) => this.latest(id, stored.get(id) ?? null) ?? [])
      .sort((a, b) => b.wonAt - a.wonAt);
    return { wins, damaged: records.length - stored.size };
  }

  /** Changes a win as it stands now, whatever other tabs have done to it since it was read. */
  async change(id: string, change: (win: Win) => Win): Promise<void> {
    let held: Win | undefined;
    const changeLatest = (stored: Win | null): Win | null => {
      held = this.unsaved.get(id);
      const win = this.latest(id, stored);
      return win && flagged(change(win));
    };
    try {
      await this.database.update(storeOf(id), id, WinSchema, changeLatest, 'strict');
      if (this.unsaved.get(id) === held) this.unsaved.delete(id);
    } catch {
      const changed = changeLatest(await this.readStored(id));
      if (changed) this.unsaved.set(id, changed);
    }
  }

  /** Offers storage once more the wins that it would not take. */
  async saveUnsaved(): Promise<void> {
    await Promise.all([...this.unsaved.keys()].map((id) => this.change(id, (win) => win)));
  }

  private readStored(id: string): Promise<Win | null> {
    return this.database.read(storeOf(id), id, WinSchema).catch(() => null);
  }

  /** Another tab may have renamed a win on disk while this one held it in memory. */
  private latest(id: string, stored: Win | null): Win | null {
    const held = this.unsaved.get(id);
    return held && held.naming >= (stored?.naming ?? 0) ? held : stored;
  }
}
