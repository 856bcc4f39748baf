// What a player takes to another device, and the checks that each record from a file must pass.

import { isRandomSeed, isSeed } from '../../engine/seeds.ts';
import { parseCountry } from '../../protocol/countries.ts';
import { parseDate } from '../../protocol/periods.ts';
import { isPlayerId, isPlayerKey } from '../../protocol/players.ts';
import * as v from '../../protocol/schema.ts';
import type { Player } from '../../protocol/wins.ts';
import { PastDealSchema } from '../deals.ts';
import { FriendSchema } from '../friends.ts';
import { KeptKeySchema } from '../keys.ts';
import { type Signer, SignerSchema } from '../player.ts';
import { WinSchema } from '../wins.ts';

/** The last instant that a `Date` holds. `Intl` throws beyond it. */
const LAST_INSTANT = 8.64e15;
/** Looser than the rule for a new name, which has changed, and which the server applies anyway. */
const LONGEST_NAME = 240;

const isInstant = (ms: number): boolean => Math.abs(ms) <= LAST_INSTANT;
const isDuration = (ms: number): boolean => ms >= 0 && isInstant(ms);
const isCount = (count: number): boolean => Number.isSafeInteger(count) && count >= 0;
const isDate = (date: string): boolean => parseDate(date) !== null;

function isPlayer(player: Player | null | undefined): boolean {
  return !player || (player.name.length <= LONGEST_NAME && parseCountry(player.country) !== null);
}

function isSigner(signer: Signer | null): boolean {
  const { key, id } = signer ?? {};
  const isPlain = key === undefined && id === undefined;
  return isPlayer(signer) && (isPlain || (isPlayerKey(key ?? '') && isPlayerId(id ?? '')));
}

/** The flag is worked out anew as a win is stored. */
const { flag: _, ...carriedWinEntries } = WinSchema.entries;

const CarriedWinSchema = v.checked(
  v.object(carriedWinEntries),
  ({ seed, daily }) => isRandomSeed(seed) && (!daily || isDate(daily.date)),
  // The dash is what files a win among the daily ones.
  ({ daily }) => !daily || daily.dealId.includes('-'),
  ({ deal, naming, tries }) => [deal, naming, tries].every(isCount),
  ({ wonAt, times }) => isInstant(wonAt) && times.every(isDuration),
  ({ player, reply }) => isSigner(player) && isPlayer(reply?.player),
);

const CarriedDealSchema = v.checked(
  PastDealSchema,
  ({ game, seed, daily }) => isSeed(game, seed) && (daily === null || isDate(daily)),
  ({ dealtAt, log }) => isInstant(dealtAt) && (!log || log.times.every(isDuration)),
  ({ win }) => !win || (isInstant(win.wonAt) && isDuration(win.timeMs)),
);

/** A rename in a file may have been sent since, so it must not overtake a later one. */
const { mayBeBehind: __, ...carriedKeyEntries } = KeptKeySchema.entries;

const CarriedKeySchema = v.checked(
  v.object(carriedKeyEntries),
  ({ key, id }) => isPlayerKey(key) && isPlayerId(id),
  ({ player, naming }) => isPlayer(player) && isCount(naming),
);

const CarriedFriendSchema = v.checked(
  FriendSchema,
  (friend) => isPlayerId(friend.id) && isPlayer(friend),
);

const CarriedPlayerSchema = v.checked(SignerSchema, (signer) => isSigner(signer));

export const BelongingsSchema = v.object({
  player: v.nullable(CarriedPlayerSchema),
  keys: v.array(CarriedKeySchema),
  friends: v.array(CarriedFriendSchema),
  /** Only those that differ from their defaults. `play` knows which are settings at all. */
  settings: v.record(v.unknown),
  wins: v.array(CarriedWinSchema),
  deals: v.array(CarriedDealSchema),
});

export type Belongings = v.Infer<typeof BelongingsSchema>;

/** The part that IndexedDB holds. */
export type Records = Omit<Belongings, 'settings'>;

/** The records that a file may hold, with only the fields that it may hold, and how many were not. */
export function soundRecords(records: Records): { sound: Records; damaged: number } {
  let damaged = 0;
  const keep = <T>(schema: v.Schema<T>, all: unknown[]): T[] =>
    all.flatMap((record) => {
      if (v.is(schema, record)) return [v.parse(schema, record)];
      damaged++;
      return [];
    });
  const sound = {
    player: keep(CarriedPlayerSchema, records.player ? [records.player] : [])[0] ?? null,
    keys: keep(CarriedKeySchema, records.keys),
    friends: keep(CarriedFriendSchema, records.friends),
    wins: keep(CarriedWinSchema, records.wins),
    deals: keep(CarriedDealSchema, records.deals),
  };
  return { sound, damaged };
}
