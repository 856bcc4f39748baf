import * as v from '../protocol/schema.ts';
import { PlayerSchema } from '../protocol/wins.ts';
import type { Database } from './database.ts';

const KEY = 'keys';

export const KeptKeySchema = v.object({
  key: v.string,
  id: v.string,
  /** Null once the player has taken their times off. */
  player: v.nullable(PlayerSchema),
  naming: v.number,
  /** The server has yet to acknowledge `player`. */
  isWaiting: v.boolean,
  /** A rename whose `naming` was chosen without asking the server for the one that stands. */
  mayBeBehind: v.optional(v.boolean),
  /** Why it refused the last change, or has put it off. */
  problem: v.nullable(v.string),
});

const KeptKeysSchema = v.array(KeptKeySchema);

export type KeptKey = v.Infer<typeof KeptKeySchema>;

/** The key of each player who owns rows from this device. One is kept when someone else plays. */
export class KeyStore {
  constructor(private readonly database: Database) {}

  async list(): Promise<KeptKey[]> {
    return (await this.database.read('player', KEY, KeptKeysSchema).catch(() => null)) ?? [];
  }

  /** Changes, adds or (with null) drops one key. It rejects if storage fails. */
  async change(key: string, change: (kept: KeptKey | null) => KeptKey | null): Promise<void> {
    const changeAll = (all: KeptKey[] | null): KeptKey[] => {
      const next = change(all?.find((each) => each.key === key) ?? null);
      return [...(all ?? []).filter((each) => each.key !== key), ...(next ? [next] : [])];
    };
    await this.database.update('player', KEY, KeptKeysSchema, changeAll, 'strict');
  }
}
