import { type PlayerReply, PlayerReplySchema } from '../protocol/players.ts';
import * as v from '../protocol/schema.ts';
import type { Database } from './database.ts';

const KEY = 'friends';
const FriendsSchema = v.array(PlayerReplySchema);

/** The players who are followed from this device, with their names as last seen. */
export class FriendStore {
  constructor(private readonly database: Database) {}

  async list(): Promise<PlayerReply[]> {
    return (await this.database.read('player', KEY, FriendsSchema).catch(() => null)) ?? [];
  }

  async change(change: (friends: PlayerReply[]) => PlayerReply[]): Promise<PlayerReply[]> {
    return (
      (await this.database.update('player', KEY, FriendsSchema, (all) => change(all ?? []))) ?? []
    );
  }
}
