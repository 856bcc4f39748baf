import * as v from '../protocol/schema.ts';
import type { Database, Write } from './database.ts';
import { dealWrite } from './deal-write.ts';
import { dealId, type SavedGame, SavedGameSchema } from './saved-game.ts';

/** The game, and its line in the statistics. */
export function gameWrites(saved: SavedGame): Write[] {
  return [['games', saved.slot, saved], dealWrite(saved)];
}

/** The saved games, by slot. */
export class GameStore {
  /** The slots whose games were last saved with no move made. */
  private readonly untouched = new Set<string>();

  constructor(private readonly database: Database) {}

  /** The statistics are left alone for any move but the first, since it changes nothing in them. */
  save(saved: SavedGame, what: 'move' | 'all' = 'all'): Promise<void> {
    const wasUntouched = this.untouched.delete(saved.slot);
    if (saved.words.length === 0) this.untouched.add(saved.slot);
    if (what === 'all') return this.database.write(gameWrites(saved));
    return this.database.writeSoon(
      wasUntouched ? gameWrites(saved) : [['games', saved.slot, saved]],
    );
  }

  /** Saves a game unless another tab has claimed its slot; tells which. */
  async saveIfOwned(saved: SavedGame): Promise<boolean> {
    const keep = (now: SavedGame | null) => (now && now.owner !== saved.owner ? null : saved);
    return (await this.change(saved.slot, keep)) !== null;
  }

  /** Makes `owner` the player of a slot's game, if there is one that it `wants`. */
  claim(
    slot: string,
    owner: string,
    wants: (saved: SavedGame) => boolean,
  ): Promise<SavedGame | null> {
    const claim = (saved: SavedGame | null): SavedGame | null =>
      saved && wants(saved) ? { ...saved, owner } : null;
    // Storage that is too full to take the claim can still give the game back.
    return this.change(slot, claim).catch(() => this.find(slot).then(claim));
  }

  /** Copies a slot's game, if it is begun and not won, before the slot is reused. It never rejects. */
  async keepForReview(slot: string): Promise<void> {
    const saved = await this.find(slot).catch(() => null);
    if (!saved?.words.length || saved.won) return;
    await this.database.write([['pastGames', dealId(saved), saved]]).catch(() => {});
  }

  /** Changes a slot as `Database.update` does. */
  change(
    slot: string,
    change: (saved: SavedGame | null) => SavedGame | null | undefined,
  ): Promise<SavedGame | null> {
    return this.database.update('games', slot, SavedGameSchema, change);
  }

  find(slot: string): Promise<SavedGame | null> {
    return this.database.read('games', slot, SavedGameSchema);
  }

  async list(): Promise<SavedGame[]> {
    return (await this.database.readAll('games', SavedGameSchema)).filter((each) => each !== null);
  }

  /** Whether a slot holds something that is not a saved game. */
  async holdsDamage(slot: string): Promise<boolean> {
    const record = await this.database.read('games', slot, v.unknown);
    return record !== undefined && !v.is(SavedGameSchema, record);
  }
}
