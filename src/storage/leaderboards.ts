import * as v from 'valibot';
import { LeaderboardPageSchema } from '../protocol/leaderboards.ts';
import type { Database } from './database.ts';

const SeenPageSchema = v.object({ page: LeaderboardPageSchema, seenAt: v.number() });

export type SeenPage = v.InferOutput<typeof SeenPageSchema>;

/** The rows that were read of each leaderboard, as they were when last fetched. */
export class LeaderboardStore {
  constructor(private readonly database: Database) {}

  read(key: string): Promise<SeenPage | null> {
    return this.database.read('tables', key, SeenPageSchema);
  }

  async save(key: string, seen: SeenPage): Promise<void> {
    await this.database.update('tables', key, SeenPageSchema, () => seen);
  }
}
