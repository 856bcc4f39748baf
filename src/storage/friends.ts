import * as v from '../protocol/schema.ts';
import { PlayerSchema } from '../protocol/wins.ts';
import type { Database } from './database.ts';

const KEY = 'friends';

export const FriendSchema = v.object({ id: v.string, ...PlayerSchema.entries });

const FriendsSchema = v.array(FriendSchema);

export type Friend = v.Infer<typeof FriendSchema>;

/** The players who are followed from this device, with their names as last seen. */
export class FriendStore {
  constructor(private readonly database: Database) {}

  async list(): Promise<Friend[]> {
    return (await this.database.read('player', KEY, FriendsSchema).catch(() => null)) ?? [];
  }

  async change(change: (friends: Friend[]) => Friend[]): Promise<Friend[]> {
    return (
      (await this.database.update('player', KEY, FriendsSchema, (all) => change(all ?? []))) ?? []
    );
  }
}
