// Which wins a name goes on, and what that makes of each.
import { nameKey } from '../protocol/names.ts';
import { isSamePlayer } from '../protocol/wins.ts';
import type { Signer } from '../storage/player.ts';
import { idOf, type Win } from '../storage/wins.ts';

export interface NameChange {
  player: Signer;
  /** Whose wins follow. None when someone else is now playing. */
  former?: Signer | null;
  /** A win that takes the name whoever it stood under. */
  winId?: string;
}

/** Equal for those who share a row: one key, or one plain name. */
export function rowOwner({ id, name }: Signer): string {
  return id ? `player ${id}` : `name ${nameKey(name)}`;
}

export function isUnder({ player }: Win, signer: Signer | null | undefined): boolean {
  return !!player && !!signer && rowOwner(player) === rowOwner(signer);
}

export function isSameSigner(a: Signer | null, b: Signer | null): boolean {
  return isSamePlayer(a, b) && a?.id === b?.id;
}

export function takesName(win: Win, { player, former, winId }: NameChange): boolean {
  const isUnnamed = win.player === null && !win.withdrawn;
  const isOwned = player.id !== undefined && isUnder(win, player);
  const isCovered = isUnnamed || isOwned || idOf(win) === winId || isUnder(win, former);
  return isCovered && !isSameSigner(win.player, player);
}

export function namingAfter(naming: number, lead = 1): number {
  return Math.min(naming + lead, Number.MAX_SAFE_INTEGER);
}

/** Held, or taken off: the operator may change that at any time, and only sending it again tells. */
export function awaitsOperator({ state, problem, reply }: Win): boolean {
  return problem === 'removed' || (state === 'ranked' && reply?.held === true);
}

/** Puts a win under another player, or none, and back in the queue unless it was refused for good. */
export function resign(win: Win, player: Signer | null): Win {
  const changed = { ...win, player, withdrawn: player === null, naming: namingAfter(win.naming) };
  // `removed` may mean a banned name, and the win can then stand under another.
  const staysRefused = win.state === 'refused' && win.problem !== 'removed';
  return staysRefused ? changed : { ...changed, state: 'waiting', problem: null };
}

/** An owner's wins follow their one request. Only one that it may have freed is sent again. */
export function rename(win: Win, player: Signer): Win {
  const follows = player.id !== undefined && isUnder(win, player) && !awaitsOperator(win);
  return follows ? { ...win, player } : resign(win, player);
}

/** Takes a win off the tables. If its owner's erasure does that, it need not be sent again. */
export function withdraw(win: Win): Win {
  const { state, player, reply } = win;
  const withdrawn = resign(win, null);
  if (state !== 'ranked' || !player?.id || !reply || reply.held) return withdrawn;
  return { ...withdrawn, state: 'needs-name', reply: { ...reply, player: undefined } };
}
