// What a device holds once a file's records have joined its own.
import { nameKey } from '../../protocol/names.ts';
import { isSamePlayer } from '../../protocol/wins.ts';
import type { KeptKey } from '../../storage/keys.ts';
import type { Signer } from '../../storage/player.ts';
import type { Records } from '../../storage/transfer/belongings.ts';
import { idOf, type Win } from '../../storage/wins.ts';
import { isSameSigner, isUnder, resign, withdraw } from '../../sync/naming.ts';
import { MOST_FOLLOWED } from '../wins/friends.ts';
import { furtherDeal, furtherKey, furtherWin, unite } from './merge-records.ts';

/** Two players with a key each, of whom only one can play on. */
export interface TwoKeys {
  device: Signer;
  file: Signer;
}

export interface Added {
  wins: number;
  deals: number;
  friends: number;
  keys: number;
  /** Records that were here already, and are now further on. */
  updated: number;
  /** The file's friends for whom the list has no room. */
  friendsLeftOut: number;
  /** Who is playing, if the file has changed that. */
  player: Signer | null;
}

export type Merge = { records: Records; added: Added } | { records?: undefined; twoKeys: TwoKeys };

type Owned = Pick<Records, 'keys' | 'wins'>;

/** A signer under the name that their key has now, or null if they have taken their times off. */
function asKept(signer: Signer | null, keys: KeptKey[]): Signer | null {
  const kept = keys.find(({ id }) => id === signer?.id);
  if (!signer || !kept || isSamePlayer(signer, kept.player)) return signer;
  return kept.player && { ...signer, ...kept.player };
}

/** A key that has no win, and that the server has not acknowledged, has nothing to lose. */
function ownsAnything(signer: Signer, { keys, wins }: Owned): boolean {
  const isUnsent = keys.some(({ id, isWaiting }) => id === signer.id && isWaiting);
  return !isUnsent || wins.some((win) => isUnder(win, signer));
}

function choosePlayer(
  own: Records,
  other: Records,
  united: Owned,
  keepId: string | undefined,
): Signer | TwoKeys | null {
  const [device, file] = [asKept(own.player, united.keys), asKept(other.player, united.keys)];
  if (!device || !file) return device ?? file;
  if (!file.id || file.id === device.id) return device;
  // If the key is here already, its owner has handed the device to someone else.
  if (!device.id) return own.keys.some(({ id }) => id === file.id) ? device : file;
  const chosen = [device, file].find(({ id }) => id === keepId);
  if (chosen) return chosen;
  if (!ownsAnything(file, united)) return device;
  return ownsAnything(device, united) ? { device, file } : file;
}

/** Puts a win in step with its owner's latest name, or under the key that its plain name now has. */
function follow(win: Win, keys: KeptKey[], player: Signer | null, plain?: Signer | null): Win {
  if (player && isUnder(win, plain)) return resign(win, player);
  const signer = asKept(win.player, keys);
  if (signer === win.player) return win;
  return signer ? { ...win, player: signer } : withdraw(win);
}

function countChanged<T>(before: T[], after: T[]): number {
  return before.filter((record, index) => record !== after[index]).length;
}

/** `keepId` answers an earlier `twoKeys`. Both keys stay on the device, with their wins. */
export function merge(own: Records, other: Records, keepId?: string): Merge {
  const keys = unite(own.keys, other.keys, ({ id }) => id, furtherKey);
  const united = unite(own.wins, other.wins, idOf, furtherWin);
  const player = choosePlayer(own, other, { keys, wins: united }, keepId);
  if (player && 'device' in player) return { twoKeys: player };

  // As with a recovery code, a key takes in the wins that its player made under their plain name.
  const plain = [own.player, other.player].find(
    (each) => player?.id && each && !each.id && nameKey(each.name) === nameKey(player.name),
  );
  const wins = united.map((win) => follow(win, keys, player, plain));
  const deals = unite(own.deals, other.deals, ({ id }) => id, furtherDeal);
  const followed = unite(
    own.friends,
    other.friends,
    ({ id }) => id,
    (friend) => friend,
  );
  const friends = followed.slice(0, Math.max(MOST_FOLLOWED, own.friends.length));
  const added = {
    wins: wins.length - own.wins.length,
    deals: deals.length - own.deals.length,
    friends: friends.length - own.friends.length,
    keys: keys.slice(own.keys.length).filter((kept) => kept.player).length,
    updated:
      countChanged(own.wins, wins) + countChanged(own.deals, deals) + countChanged(own.keys, keys),
    friendsLeftOut: followed.length - friends.length,
    player: isSameSigner(own.player, player) ? null : player,
  };
  return { records: { player, keys, friends, wins, deals }, added };
}
