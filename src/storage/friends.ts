import * as v from 'valibot';
import { MAX_FRIENDS } from '../protocol/leaderboards.ts';
import { PlayerSchema } from '../protocol/wins.ts';
import type { Changes } from './changes.ts';
import type { Database } from './database.ts';

export const FRIENDS_KEY = 'friends';

/** The player takes one of the places on a leaderboard of friends. */
export const MOST_FOLLOWED = MAX_FRIENDS - 1;

const FriendSchema = v.object({ id: v.string(), ...PlayerSchema.entries });

export const FriendsSchema = v.array(FriendSchema);

export type Friend = v.InferOutput<typeof FriendSchema>;

/** The players who are followed from this device, with their names as last seen. */
export class FriendStore {
  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
  ) {}

  async list(): Promise<Friend[]> {
    return (await this.database.read('player', FRIENDS_KEY, FriendsSchema).catch(() => null)) ?? [];
  }

  async change(change: (friends: Friend[]) => Friend[]): Promise<Friend[]> {
    const changeAll = (all: Friend[] | null): Friend[] => change(all ?? []);
    const friends = await this.database.update('player', FRIENDS_KEY, FriendsSchema, changeAll);
    this.changes.tell({ players: true });
    return friends ?? [];
  }
}
