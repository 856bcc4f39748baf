import { isSamePlayer, type Player, PlayerSchema } from '../protocol/wins.ts';
import type { Database } from './database.ts';

const KEY = 'player';

/** The name and country that the next win goes under. */
export class PlayerStore {
  constructor(private readonly database: Database) {}

  read(): Promise<Player | null> {
    return this.database.read('player', KEY, PlayerSchema);
  }

  save(player: Player): Promise<void> {
    return this.database.write([['player', KEY, player]], 'strict');
  }

  /** In one transaction, so that a player saved meanwhile is not forgotten instead. */
  async forget(refused: Player): Promise<void> {
    await this.database.update('player', KEY, PlayerSchema, (player) =>
      isSamePlayer(player, refused) ? undefined : null,
    );
  }
}
