import * as v from '../../protocol/schema.ts';
import type { Database, Write } from '../database.ts';
import { PastDealSchema } from '../deals.ts';
import { FriendSchema } from '../friends.ts';
import { KeptKeySchema } from '../keys.ts';
import { SignerSchema } from '../player.ts';
import { type Transaction, transact } from '../queries.ts';
import { type SavedGame, SavedGameSchema } from '../saved-game.ts';
import type { StoreName } from '../versions.ts';
import { flagged, idOf, storeOf, WinSchema } from '../wins.ts';
import type { Records } from './belongings.ts';

const STORES: StoreName[] = ['player', 'wins', 'dailyWins', 'deals', 'games', 'summaries'];

export interface Snapshot {
  records: Records;
  games: SavedGame[];
  /** How many records could not be read. */
  damaged: number;
}

async function readSnapshot(transaction: Transaction<'readonly' | 'readwrite'>): Promise<Snapshot> {
  const all = (store: StoreName): Promise<unknown[]> => transaction.objectStore(store).getAll();
  const item = (key: string): Promise<unknown> => transaction.objectStore('player').get(key);
  const [player, keys, friends, wins, dailyWins, deals, games] = await Promise.all([
    item('player'),
    item('keys'),
    item('friends'),
    all('wins'),
    all('dailyWins'),
    all('deals'),
    all('games'),
  ]);
  let damaged = 0;
  function readable<T>(schema: v.Schema<T>, stored: unknown): T[] {
    const records = [stored ?? []].flat();
    const whole = records.filter((record) => v.is(schema, record)) as T[];
    damaged += records.length - whole.length;
    return whole;
  }
  const records = {
    player: readable(SignerSchema, player)[0] ?? null,
    keys: readable(KeptKeySchema, keys),
    friends: readable(FriendSchema, friends),
    wins: readable(WinSchema, [...wins, ...dailyWins]),
    deals: readable(PastDealSchema, deals),
  };
  return { records, games: games.filter((game) => v.is(SavedGameSchema, game)), damaged };
}

/** A record that is the very object that was read has not changed. */
function writesFor(before: Records, after: Records): Write[] {
  const stored = new Set<unknown>([...before.wins, ...before.deals]);
  const isChanged = (record: unknown): boolean => !stored.has(record);
  return [
    ['player', 'keys', after.keys],
    ['player', 'friends', after.friends],
    ...after.wins
      .filter(isChanged)
      .map((win): Write => [storeOf(idOf(win)), idOf(win), flagged(win)]),
    ...after.deals.filter(isChanged).map((deal): Write => ['deals', deal.id, deal]),
  ];
}

/** All of a player's records at once, as of one instant. Each call rejects if storage fails. */
export class RecordStore {
  constructor(private readonly database: Database) {}

  read(): Promise<Snapshot> {
    return transact(this.database, STORES, 'readonly', readSnapshot);
  }

  /** Stores the `records` of what `change` gives, if it has any: all of them or none. */
  change<T extends { records?: Records }>(change: (records: Records) => T): Promise<T> {
    const work = async (transaction: Transaction<'readwrite'>): Promise<T> => {
      const before = (await readSnapshot(transaction)).records;
      const outcome = change(before);
      const after = outcome.records;
      if (!after) return outcome;
      // A write that fails later takes the transaction with it, and that is what gets reported.
      const put = ([store, key, value]: Write): unknown =>
        transaction
          .objectStore(store)
          .put(value, key)
          .catch(() => {});
      try {
        writesFor(before, after).forEach(put);
        if (after.player) put(['player', 'player', after.player]);
        else await transaction.objectStore('player').delete('player');
        // They would miss a change to an old deal, and are made again when next wanted.
        await transaction.objectStore('summaries').clear();
      } catch (error) {
        // One that throws at once would leave those before it to be committed.
        transaction.abort();
        throw error;
      }
      return outcome;
    };
    return transact(this.database, STORES, 'readwrite', work, 'strict');
  }
}
