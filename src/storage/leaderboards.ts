import { LeaderboardPageSchema } from '../protocol/leaderboards.ts';
import * as v from '../protocol/schema.ts';
import type { Database } from './database.ts';

const SeenPageSchema = v.object({ page: LeaderboardPageSchema, seenAt: v.number });

export type SeenPage = v.Infer<typeof SeenPageSchema>;

/** The first page of each leaderboard, as it was when last fetched. */
export class LeaderboardStore {
  constructor(private readonly database: Database) {}

  read(key: string): Promise<SeenPage | null> {
    return this.database.read('tables', key, SeenPageSchema);
  }

  save(key: string, seen: SeenPage): Promise<void> {
    return this.database.write([['tables', key, seen]]);
  }
}
