// Work on indexes, cursors and several stores at once, which a first deal does without.
import { type IDBPTransaction, wrap } from 'idb';
import type { Database } from './database.ts';
import type { StoreName } from './versions.ts';

export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<
  unknown,
  StoreName[],
  Mode
>;

/** `Database.transact`, with a promise for every request. */
export function transact<Mode extends IDBTransactionMode, T>(
  database: Database,
  stores: StoreName[],
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<T>,
  durability?: IDBTransactionDurability,
): Promise<T> {
  const withPromises = (plain: IDBTransaction): Promise<T> => {
    const transaction = wrap(plain) as unknown as Transaction<Mode>;
    // The database watches for the end itself.
    transaction.done.catch(() => {});
    return work(transaction);
  };
  return database.transact(stores, mode, withPromises, durability);
}

/** The keys of an index of several fields that begin with these. */
export function startingWith(...fields: string[]): IDBKeyRange {
  return IDBKeyRange.bound(fields, [...fields, []]);
}
