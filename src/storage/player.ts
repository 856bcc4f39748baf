import * as v from 'valibot';
import { type Player, PlayerSchema } from '../protocol/wins.ts';
import { read, write } from './database.ts';

const KEY = 'player';

export function readPlayer(): Promise<Player | null> {
  return read('player', KEY, v.nullable(PlayerSchema));
}

export function savePlayer(player: Player | null): Promise<void> {
  return write([['player', KEY, player]], 'strict');
}
