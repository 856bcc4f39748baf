import type { Database } from './database.ts';
import { type SavedGame, SavedGameSchema } from './saved-game.ts';

/** The games that lost their slot unwon, by `dealId`. `GameStore.keepForReview` adds them. */
export class PastGameStore {
  constructor(private readonly database: Database) {}

  find(id: string): Promise<SavedGame | null> {
    return this.database.read('pastGames', id, SavedGameSchema).catch(() => null);
  }

  /** The last dealt first. It reads no game, so that long logs cost a list nothing. */
  async ids(): Promise<string[]> {
    const keys = await this.database.keys('pastGames').catch(() => []);
    const dealtAt = (id: string): number => Number.parseInt(id, 10) || 0;
    return keys.map(String).sort((a, b) => dealtAt(b) - dealtAt(a));
  }

  async keepLatest(count: number): Promise<void> {
    for (const id of (await this.ids()).slice(count)) {
      await this.database.update('pastGames', id, SavedGameSchema, () => undefined).catch(() => {});
    }
  }
}
