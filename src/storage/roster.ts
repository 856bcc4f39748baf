// The players of this device, a key for each name, and the changes that can be made to them.

import * as v from 'valibot';
import { nameKey } from '../protocol/names.ts';
import { playerIdOf } from '../protocol/players.ts';
import { isSamePlayer, type Player, PlayerSchema } from '../protocol/wins.ts';
import type { Delivery } from './deal.ts';

/** More than the renames that another device could have on their way. */
export const ERASURE_LEAD = 1_000_000;

const LocalPlayerSchema = v.object({
  key: v.string(),
  id: v.string(),
  /** Null once they have taken their times off. The key is kept, lest the server lose that. */
  profile: v.nullable(PlayerSchema),
  naming: v.number(),
  /** The server has yet to acknowledge `profile`. */
  isWaiting: v.boolean(),
  /** A rename whose `naming` was chosen without asking the server for the one that stands. */
  mayBeBehind: v.optional(v.boolean()),
  /**
   * `held`: the name awaits the operator. `put-off`: it goes tomorrow. `refused`: the last rename
   * was, so this is the name from before. `banned`: the server takes no win under it.
   */
  problem: v.nullable(v.picklist(['held', 'put-off', 'refused', 'banned'])),
  /** The key of the player who has taken this one in, and who is never merged in turn. */
  mergedInto: v.optional(v.string()),
});

export const RosterSchema = v.object({
  /** The key of whoever is playing. */
  current: v.nullable(v.string()),
  players: v.array(LocalPlayerSchema),
});

export type LocalPlayer = v.InferOutput<typeof LocalPlayerSchema>;
export type NamedPlayer = LocalPlayer & { profile: Player };
export type Roster = v.InferOutput<typeof RosterSchema>;

export const EMPTY_ROSTER: Roster = { current: null, players: [] };

export function namingAfter(naming: number, lead = 1): number {
  return Math.min(naming + lead, Number.MAX_SAFE_INTEGER);
}

export function newPlayer(key: string, { name, country }: Player): NamedPlayer {
  const profile = { name, country };
  return { key, id: playerIdOf(key), profile, naming: 1, isWaiting: true, problem: null };
}

export function isNamed(player: LocalPlayer | undefined): player is NamedPlayer {
  return !!player?.profile;
}

/** Whom a key stands for: its own player, or the one who took them in. */
export function playerOf({ players }: Roster, key: string | null): LocalPlayer | undefined {
  const own = players.find((player) => player.key === key);
  return players.find((player) => player.key === own?.mergedInto) ?? own;
}

export function currentPlayer(roster: Roster): NamedPlayer | null {
  const player = playerOf(roster, roster.current);
  return isNamed(player) ? player : null;
}

export function ownerOf({ owner }: Delivery, roster: Roster): LocalPlayer | undefined {
  return owner.kind === 'player' ? playerOf(roster, owner.key) : undefined;
}

export function isWithdrawn(delivery: Delivery, roster: Roster): boolean {
  return delivery.owner.kind === 'withdrawn' || ownerOf(delivery, roster)?.profile === null;
}

/** A player, and all whom they have taken in. */
export function keysOf({ players }: Roster, { key }: LocalPlayer): LocalPlayer[] {
  return players.filter((player) => player.key === key || player.mergedInto === key);
}

/** The players who go by a name, the current one first. */
export function playersNamed(roster: Roster, name: string): NamedPlayer[] {
  return [...new Set([currentPlayer(roster) ?? undefined, ...roster.players])]
    .filter(isNamed)
    .filter((player) => !player.mergedInto && nameKey(player.profile.name) === nameKey(name));
}

/** Adds a player, or replaces the one with that key. */
export function withPlayer(roster: Roster, next: LocalPlayer): Roster {
  const isKnown = roster.players.some(({ key }) => key === next.key);
  const players = roster.players.map((player) => (player.key === next.key ? next : player));
  return { ...roster, players: isKnown ? players : [...players, next] };
}

export interface Naming {
  /** The name so far is another person's, who keeps it and its wins. */
  isSomeoneElse?: boolean;
  /** For a player who turns out to be new. */
  spareKey: string;
}

/** Saves a name. One that another player here has hands the device back to them. */
export function withName(
  roster: Roster,
  profile: Player,
  { isSomeoneElse, spareKey }: Naming,
): Roster {
  const known =
    playersNamed(roster, profile.name)[0] ?? (isSomeoneElse ? null : currentPlayer(roster));
  if (!known) return { ...withPlayer(roster, newPlayer(spareKey, profile)), current: spareKey };
  const chosen = { ...roster, current: known.key };
  if (isSamePlayer(known.profile, profile) && known.problem !== 'banned') {
    return known.problem === 'refused' ? withPlayer(chosen, { ...known, problem: null }) : chosen;
  }
  const change = { profile, naming: namingAfter(known.naming), isWaiting: true, mayBeBehind: true };
  return withPlayer(chosen, { ...known, ...change, problem: null });
}

/** Erases a player, with all whom they have taken in. */
export function withErasure(roster: Roster, erased: LocalPlayer): Roster {
  const erase = (player: LocalPlayer): LocalPlayer => ({
    ...player,
    profile: null,
    naming: namingAfter(player.naming, ERASURE_LEAD),
    isWaiting: true,
    mayBeBehind: false,
    problem: null,
  });
  return keysOf(roster, erased).filter(isNamed).map(erase).reduce(withPlayer, roster);
}

/** Makes two players one, who goes by the key and name of `into`. */
export function withMerge(roster: Roster, from: LocalPlayer, into: LocalPlayer): Roster {
  const join = (player: LocalPlayer): LocalPlayer => ({
    ...player,
    mergedInto: player.key === into.key ? undefined : into.key,
  });
  return keysOf(roster, from).map(join).reduce(withPlayer, roster);
}

/**
 * Has a player from another device play on here. Unless they are someone else, they take in whoever
 * was playing, and anyone of their name.
 */
export function withArrival(roster: Roster, player: NamedPlayer, isSomeoneElse?: boolean): Roster {
  const present = currentPlayer(roster);
  const joining = isSomeoneElse
    ? []
    : [...(present ? [present] : []), ...playersNamed(roster, player.profile.name)];
  const merged = joining.reduce(
    (now, from) => withMerge(now, from, player),
    withPlayer(roster, player),
  );
  return { ...merged, current: player.key };
}
