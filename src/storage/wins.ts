import * as v from 'valibot';
import { GAME_IDS } from '../engine/games.ts';
import { PlayerSchema, WinReplySchema } from '../protocol/wins.ts';
import type { Database, Write } from './database.ts';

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

/** The ranked wins, by seed. No call rejects: what storage will not take stays in memory. */
export class WinStore {
  /** They can still be sent for as long as this page lives. */
  private readonly unsaved = new Map<string, Win>();

  constructor(private readonly database: Database) {}

  /** Whether a win that the server has not acknowledged is only in memory. */
  get hasUnsaved(): boolean {
    return [...this.unsaved.values()].some((win) => win.state === 'waiting' || !win.reply);
  }

  /** Saves a win durably, in one transaction with `also`. */
  async save(win: Win, also: Write[] = []): Promise<void> {
    this.unsaved.set(win.seed, win);
    try {
      await this.database.write([['wins', win.seed, win], ...also], 'strict');
      if (this.unsaved.get(win.seed) === win) this.unsaved.delete(win.seed);
    } catch {
      // `hasUnsaved` tells the player, and each later change or sync tries again.
    }
  }

  async find(seed: string): Promise<Win | null> {
    return this.latest(seed, await this.readStored(seed));
  }

  /** Newest first. A damaged record is counted and left where it is. */
  async list(): Promise<{ wins: Win[]; damaged: number }> {
    const records: (Win | null)[] = await this.database.readAll('wins', WinSchema).catch(() => []);
    const stored = new Map(records.filter((win) => win !== null).map((win) => [win.seed, win]));
    const wins = [...new Set([...stored.keys(), ...this.unsaved.keys()])]
      .flatMap((seed) => this.latest(seed, stored.get(seed) ?? null) ?? [])
      .sort((a, b) => b.wonAt - a.wonAt);
    return { wins, damaged: records.length - stored.size };
  }

  /** Changes a win as it stands now, whatever other tabs have done to it since it was read. */
  async change(seed: string, change: (win: Win) => Win): Promise<void> {
    let held: Win | undefined;
    const changeLatest = (stored: Win | null): Win | null => {
      held = this.unsaved.get(seed);
      const win = this.latest(seed, stored);
      return win && change(win);
    };
    try {
      await this.database.update('wins', seed, WinSchema, changeLatest, 'strict');
      if (this.unsaved.get(seed) === held) this.unsaved.delete(seed);
    } catch {
      const changed = changeLatest(await this.readStored(seed));
      if (changed) this.unsaved.set(seed, changed);
    }
  }

  /** Offers storage once more the wins that it would not take. */
  async saveUnsaved(): Promise<void> {
    await Promise.all([...this.unsaved.keys()].map((seed) => this.change(seed, (win) => win)));
  }

  private readStored(seed: string): Promise<Win | null> {
    return this.database.read('wins', seed, WinSchema).catch(() => null);
  }

  /** Another tab may have renamed a win on disk while this one held it in memory. */
  private latest(seed: string, stored: Win | null): Win | null {
    const held = this.unsaved.get(seed);
    return held && held.naming >= (stored?.naming ?? 0) ? held : stored;
  }
}
