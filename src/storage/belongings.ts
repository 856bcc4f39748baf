// All of a player's records at once: reading them, and adding others from a file or a migration.
import { CHALLENGES_KEY, type SeenChallenge, SeenChallengesSchema } from './challenges.ts';
import { type AnyTransaction, check, type Transaction } from './database.ts';
import { type Deal, isAhead, isOpen, summarise } from './deal.ts';
import { packListing, readAllDeals } from './deal-list.ts';
import { DEAL_STORES } from './deal-store.ts';
import { FRIENDS_KEY, type Friend, FriendsSchema, MOST_FOLLOWED } from './friends.ts';
import { LATEST_WINS_KEY } from './latest-wins.ts';
import {
  currentPlayer,
  EMPTY_ROSTER,
  isNamed,
  type LocalPlayer,
  playerOf,
  type Roster,
  RosterSchema,
  withArrival,
  withMerge,
} from './roster.ts';
import { ROSTER_KEY } from './roster-store.ts';
import type { StoreName } from './versions.ts';

export const BELONGINGS_STORES: StoreName[] = [...DEAL_STORES, 'player'];

export interface Belongings {
  roster: Roster;
  friends: Friend[];
  challenges: SeenChallenge[];
  deals: Deal[];
}

/** With how many records could not be read. */
export async function readBelongings(
  reader: AnyTransaction,
): Promise<Belongings & { damaged: number }> {
  const player = reader.objectStore('player');
  const [roster, friends, challenges, all] = await Promise.all([
    player.get(ROSTER_KEY),
    player.get(FRIENDS_KEY),
    player.get(CHALLENGES_KEY),
    readAllDeals(reader),
  ]);
  return {
    ...all,
    roster: check(RosterSchema, roster) ?? EMPTY_ROSTER,
    friends: check(FriendsSchema, friends) ?? [],
    challenges: check(SeenChallengesSchema, challenges) ?? [],
  };
}

/** Stores what `change` makes of the belongings. A deal that is the very object that was read stays. */
export async function changeBelongings(
  writer: Transaction,
  change: (own: Belongings) => Belongings,
): Promise<{ before: Belongings; after: Belongings }> {
  const before = await readBelongings(writer);
  const after = change(before);
  const stored = new Set(before.deals);
  const [records, player] = [writer.objectStore('dealRecords'), writer.objectStore('player')];
  const put = async (deal: Deal): Promise<unknown> => records.put(deal, deal.id);
  await Promise.all(after.deals.filter((deal) => !stored.has(deal)).map(put));
  await packListing(writer, { deals: after.deals.map(summarise), damaged: before.damaged });
  await player.put(after.roster, ROSTER_KEY);
  await player.put(after.friends, FRIENDS_KEY);
  await player.put(after.challenges, CHALLENGES_KEY);
  // The server has yet to be asked about the wins that are new here.
  await player.delete(LATEST_WINS_KEY);
  return { before, after };
}

/** Every record of either list, once, with the device's own first. */
function unite<T extends { id: string }>(
  own: T[],
  others: T[],
  choose: (own: T, other: T) => T,
): T[] {
  const byId = new Map(own.map((record) => [record.id, record]));
  for (const other of others) {
    const held = byId.get(other.id);
    byId.set(other.id, held ? choose(held, other) : other);
  }
  return [...byId.values()];
}

function furtherDeal(own: Deal, other: Deal): Deal {
  if (!isAhead(other, own)) return own;
  // Nothing replaces the moves of a win that is here.
  if (own.outcome.kind === 'won' && own.words.length > 0) {
    if (other.verdict) return { ...own, verdict: other.verdict };
    return own.delivery && other.delivery ? { ...own, delivery: other.delivery } : own;
  }
  // Nor does a file that was saved during a game end it.
  return own.outcome.kind === 'open' && other.words.length === 0 ? own : other;
}

/** A reset of the balance on either side holds, and a file brings a score only once its deal is over. */
function mergeDeals(own: Deal, other: Deal): Deal {
  const deal = furtherDeal(own, other);
  const isReset = own.score === null || other.score === null;
  const score = isReset ? null : (deal.score ?? other.score);
  return score === deal.score || isOpen(deal) ? deal : { ...deal, score };
}

function furtherPlayer(own: LocalPlayer, other: LocalPlayer): LocalPlayer {
  // A rename that has yet to leave this device is later than any other, but no rename undoes an erasure.
  const isOwnLater = !own.profile || (own.mayBeBehind && other.profile);
  const lead = other.naming - own.naming || Number(own.isWaiting) - Number(other.isWaiting);
  return lead > 0 && !isOwnLater ? { ...other, mergedInto: own.mergedInto } : own;
}

function mergeRosters(own: Roster, other: Roster, isSomeoneElse?: boolean): Roster {
  const apart = other.players.map(({ mergedInto, ...player }) => player);
  let roster = { ...own, players: unite(own.players, apart, furtherPlayer) };
  // Players whom the other device has made one are one here too.
  for (const { key, mergedInto = key } of other.players) {
    const [from, into] = [playerOf(roster, key), playerOf(roster, mergedInto)];
    if (from && into && from !== into) roster = withMerge(roster, from, into);
  }
  const theirs = playerOf(roster, other.current);
  if (!isNamed(theirs)) return roster;
  // One who was here already has handed the device to someone else.
  const wasHere = own.players.some(({ key }) => playerOf(roster, key) === theirs);
  if (!wasHere) return withArrival(roster, theirs, isSomeoneElse);
  return currentPlayer(roster) ? roster : { ...roster, current: theirs.key };
}

/** Nothing of either side is lost, and adding the same again changes nothing. */
export function mergeBelongings(
  own: Belongings,
  other: Belongings,
  isSomeoneElse?: boolean,
): Belongings {
  const friends = unite(own.friends, other.friends, (friend) => friend);
  return {
    roster: mergeRosters(own.roster, other.roster, isSomeoneElse),
    friends: friends.slice(0, Math.max(MOST_FOLLOWED, own.friends.length)),
    challenges: unite(own.challenges, other.challenges, (a, b) => (b.seenAt > a.seenAt ? b : a)),
    deals: unite(own.deals, other.deals, mergeDeals),
  };
}
