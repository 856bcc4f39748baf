// Which wins a name goes on.
import { nameKey } from '../protocol/names.ts';
import { isSamePlayer, type Player } from '../protocol/wins.ts';
import type { Win } from '../storage/wins.ts';

export interface NameChange {
  player: Player;
  /** The name that is being corrected, whose wins follow. None when someone else is now playing. */
  former?: string;
  /** A win that takes the name whoever it stood under. */
  seed?: string;
}

export function isUnderName({ player }: Win, name: string | undefined): boolean {
  return player !== null && name !== undefined && nameKey(player.name) === nameKey(name);
}

export function takesName(win: Win, { player, former, seed }: NameChange): boolean {
  const isCovered = win.player === null || win.seed === seed || isUnderName(win, former);
  return isCovered && !isSamePlayer(win.player, player);
}

/**
 * Puts a win under another player, and back in the queue unless it was refused for more than its
 * name. The naming follows the clock, so that it also passes any that storage failed to keep.
 */
export function rename(win: Win, player: Player): Win {
  const renamed = { ...win, player, naming: Math.max(win.naming + 1, Date.now()) };
  // `removed` may mean a banned name, and the win can then stand under another.
  const staysRefused = win.state === 'refused' && win.problem !== 'removed';
  return staysRefused ? renamed : { ...renamed, state: 'waiting', problem: null };
}
