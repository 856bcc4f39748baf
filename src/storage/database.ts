import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import * as v from 'valibot';

const NAME = 'solitaire-th';
/** The stores that each version adds. Add to the end; never edit a version that is released. */
const VERSIONS = [
  ['tickets', 'games', 'wins', 'player', 'tables'],
  ['deals', 'proved'],
] as const;

export type StoreName = (typeof VERSIONS)[number][number];
type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<unknown, StoreName[], Mode>;

/** Some browsers never answer an open. Play must not wait on that. */
const OPEN_TIMEOUT_MS = 4_000;

let connection: Promise<IDBPDatabase> | null = null;

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => {});
  connection = null;
}

async function open(): Promise<IDBPDatabase> {
  const events = { blocking: disconnect, terminated: disconnect };
  try {
    return await openDB(NAME, VERSIONS.length, {
      ...events,
      upgrade(database, from) {
        for (const store of VERSIONS.slice(from).flat()) database.createObjectStore(store);
      },
    });
  } catch (error) {
    // A newer build in another tab has upgraded it. Upgrades only add, so this one can go on.
    if ((error as Error).name === 'VersionError') return openDB(NAME, undefined, events);
    throw error;
  }
}

function connect(): Promise<IDBPDatabase> {
  if (connection) return connection;
  const opening = open();
  const timely = new Promise<IDBPDatabase>((resolve, reject) => {
    setTimeout(reject, OPEN_TIMEOUT_MS, new DOMException('No answer', 'TimeoutError'));
    opening.then(resolve, reject);
  });
  // An answer that comes after the time-out still serves every later call.
  const adopt = (): void => {
    if (connection === timely) connection = opening;
  };
  opening.then(adopt, adopt);
  connection = timely;
  return timely;
}

const underWay = new Set<{ abort(): void }>();
/** Set while the page is parked in the back-forward cache. */
let comingBack: Promise<unknown> | null = null;

/**
 * WebKit parks a page with its transactions open, and the next page then waits on them for ever.
 * So they are dropped, and run again if the page comes back.
 */
function park(event: Event): void {
  if (!(event as Event & { persisted: boolean }).persisted) return;
  comingBack = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
  void comingBack.then(() => {
    comingBack = null;
  });
  for (const transaction of underWay) {
    try {
      transaction.abort();
    } catch {
      // It is committing, which needs nothing more of the page.
    }
  }
}

globalThis.addEventListener?.('pagehide', park);

/** Runs one transaction to its end, and once more on a new connection if the old one was lost. */
async function transact<Mode extends IDBTransactionMode, T>(
  stores: StoreName[],
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<T>,
  durability: IDBTransactionDurability = 'default',
): Promise<T> {
  const attempt = async (): Promise<T> => {
    if (comingBack !== null) await comingBack;
    const transaction = (await connect()).transaction(stores, mode, { durability });
    underWay.add(transaction);
    try {
      const [result] = await Promise.all([work(transaction), transaction.done]);
      return result;
    } finally {
      underWay.delete(transaction);
    }
  };
  try {
    return await attempt();
  } catch (error) {
    // The connection stays failed after a time-out, so that each later call fails at once.
    if ((error as Error).name === 'TimeoutError') throw error;
    disconnect();
    return attempt();
  }
}

/** Storage can hold anything after a crash, so every record is checked as it is read. */
function check<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T | null {
  // `is` keeps the fields that a newer build added, where `parse` would drop them.
  return v.is(schema, value) ? (value as T) : null;
}

/** Null if the record is missing or damaged. Like all here, it rejects if storage fails. */
export async function read<T>(
  store: StoreName,
  key: string,
  schema: v.GenericSchema<unknown, T>,
): Promise<T | null> {
  return check(schema, await transact([store], 'readonly', (t) => t.objectStore(store).get(key)));
}

/** Every record of a store, with null for each that is damaged. */
export async function readAll<T>(
  store: StoreName,
  schema: v.GenericSchema<unknown, T>,
): Promise<(T | null)[]> {
  const values = await transact([store], 'readonly', (t) => t.objectStore(store).getAll());
  return values.map((value) => check(schema, value));
}

let writesUnderWay = 0;

export function isWriting(): boolean {
  return writesUnderWay > 0;
}

export type Write = [store: StoreName, key: string, value: unknown];

/**
 * Writes all or none, and commits without waiting for an answer. An `unhurried` write takes its
 * place in the queue at once, but copies its values in a later task.
 */
export async function write(writes: Write[], manner?: 'strict' | 'unhurried'): Promise<void> {
  const stores = writes.map(([store]) => store);
  const durability = manner === 'strict' ? manner : 'default';
  const work = async (transaction: Transaction<'readwrite'>): Promise<void> => {
    if (manner === 'unhurried') await transaction.objectStore(stores[0] as StoreName).count();
    const puts = writes.map(([store, key, value]) =>
      transaction.objectStore(store).put(value, key),
    );
    transaction.commit();
    await Promise.all(puts);
  };
  writesUnderWay++;
  await transact(stores, 'readwrite', work, durability).finally(() => writesUnderWay--);
}

/** Reads, changes and writes a record in one transaction. A change to null leaves it as it is. */
export function update<T>(
  store: StoreName,
  key: string,
  schema: v.GenericSchema<unknown, T>,
  change: (current: T | null) => T | null,
  durability?: IDBTransactionDurability,
): Promise<T | null> {
  const work = async (transaction: Transaction<'readwrite'>): Promise<T | null> => {
    const records = transaction.objectStore(store);
    const next = change(check(schema, await records.get(key)));
    if (next !== null) await records.put(next, key);
    return next;
  };
  return transact([store], 'readwrite', work, durability);
}
