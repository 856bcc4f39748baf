import * as v from 'valibot';
import { isSamePlayer, type Player, PlayerSchema } from '../protocol/wins.ts';
import { read, update, write } from './database.ts';

const KEY = 'player';

export function readPlayer(): Promise<Player | null> {
  return read('player', KEY, PlayerSchema);
}

export function savePlayer(player: Player): Promise<void> {
  return write([['player', KEY, player]], 'strict');
}

/** In one transaction, so that a player saved meanwhile is not forgotten instead. */
export async function forgetPlayer(refused: Player): Promise<void> {
  await update('player', KEY, v.optional(PlayerSchema), (player) =>
    isSamePlayer(player, refused) ? undefined : null,
  );
}
