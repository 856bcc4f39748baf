import * as v from '../protocol/schema.ts';
import { isSamePlayer, type Player, PlayerSchema } from '../protocol/wins.ts';
import type { Database } from './database.ts';

const KEY = 'player';

/** Whom a win stands under: a plain name, or with a key and its id, a player who owns their rows. */
export const SignerSchema = v.object({
  ...PlayerSchema.entries,
  key: v.optional(v.string),
  id: v.optional(v.string),
});

export type Signer = v.Infer<typeof SignerSchema>;

/** Whom the next win goes under. */
export class PlayerStore {
  constructor(private readonly database: Database) {}

  read(): Promise<Signer | null> {
    return this.database.read('player', KEY, SignerSchema);
  }

  save(signer: Signer): Promise<void> {
    return this.database.write([['player', KEY, signer]], 'strict');
  }

  /** Changes it as `Database.update` does, so that one saved meanwhile is not changed instead. */
  async change(change: (signer: Signer) => Signer | null | undefined): Promise<void> {
    await this.database.update('player', KEY, SignerSchema, (signer) => signer && change(signer));
  }

  forget(refused: Player): Promise<void> {
    return this.change((signer) => (isSamePlayer(signer, refused) ? undefined : null));
  }
}
