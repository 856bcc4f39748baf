import * as v from 'valibot';
import { type Challenge, ChallengeSchema } from '../protocol/challenges.ts';
import type { Changes } from './changes.ts';
import type { Database } from './database.ts';

export const CHALLENGES_KEY = 'challenges';

export const SeenChallengeSchema = v.object({ ...ChallengeSchema.entries, seenAt: v.number() });
export const SeenChallengesSchema = v.array(SeenChallengeSchema);

export type SeenChallenge = v.InferOutput<typeof SeenChallengeSchema>;

/** The challenges that this device has made or opened, with their standings as last seen. */
export class ChallengeStore {
  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
  ) {}

  async list(): Promise<SeenChallenge[]> {
    return (
      (await this.database
        .read('player', CHALLENGES_KEY, SeenChallengesSchema)
        .catch(() => null)) ?? []
    );
  }

  /** Gives it as it is kept, even if storage will not take it. */
  async keep(challenge: Challenge): Promise<SeenChallenge> {
    const seen = { ...challenge, seenAt: Date.now() };
    const replace = (all: SeenChallenge[] | null): SeenChallenge[] => [
      seen,
      ...(all ?? []).filter(({ id }) => id !== seen.id),
    ];
    await this.database
      .update('player', CHALLENGES_KEY, SeenChallengesSchema, replace)
      .catch(() => {});
    this.changes.tell({ challenges: true });
    return seen;
  }
}
