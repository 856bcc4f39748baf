import { type IDBPDatabase, type IDBPTransaction, openDB, wrap } from 'idb';
import * as v from 'valibot';
import { NAME, openDatabase, type StoreName } from './versions.ts';

/** Some browsers never answer an open. Play must not wait on that. */
const OPEN_TIMEOUT_MS = 4_000;

export type Transaction<Mode extends IDBTransactionMode = 'readwrite'> = IDBPTransaction<
  unknown,
  string[],
  Mode
>;
export type AnyTransaction = Transaction<'readonly' | 'readwrite'>;

/** Storage can hold anything after a crash, so every record is checked as it is read. */
export function check<T>(schema: v.GenericSchema<T>, value: unknown): T | null {
  // `is` keeps the fields that a newer build added, where `parse` would drop them.
  return v.is(schema, value) ? value : null;
}

/** Runs `work` to the end of its transaction, which keeps all of its writes or none. */
export async function complete<Mode extends IDBTransactionMode, T>(
  transaction: Transaction<Mode>,
  work: (transaction: Transaction<Mode>) => Promise<T>,
): Promise<T> {
  const working = work(transaction);
  working.catch(() => abort(transaction));
  return (await Promise.all([working, transaction.done]))[0];
}

function abort(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // It has ended, or is committing.
  }
}

/** The device's IndexedDB. It connects at the first call, and every call rejects if storage fails. */
export class Database {
  private connection: Promise<IDBPDatabase> | null = null;
  private readonly underWay = new Set<{ abort(): void }>();
  /** Set while the page is parked in the back-forward cache. */
  private comingBack: Promise<unknown> | null = null;

  /** `prepare` has each connection before anything else does. */
  constructor(private readonly prepare: (database: IDBPDatabase) => Promise<void>) {}

  /** Null if the record is missing or damaged. */
  async read<T>(store: StoreName, key: string, schema: v.GenericSchema<T>): Promise<T | null> {
    const get = (reader: Transaction<'readonly'>) => reader.objectStore(store).get(key);
    return check(schema, await this.transact([store], 'readonly', get));
  }

  /** Reads, changes and writes a record in one transaction. A change to null writes nothing. */
  update<T>(
    store: StoreName,
    key: string,
    schema: v.GenericSchema<T>,
    change: (current: T | null) => T | null,
    durability?: IDBTransactionDurability,
  ): Promise<T | null> {
    const work = async (transaction: Transaction): Promise<T | null> => {
      const records = transaction.objectStore(store);
      const next = change(check(schema, await records.get(key)));
      if (next !== null) await records.put(next, key);
      return next;
    };
    return this.transact([store], 'readwrite', work, durability);
  }

  /** Runs one transaction to its end, and once more on a new connection if the old one was lost. */
  async transact<Mode extends IDBTransactionMode, T>(
    stores: StoreName[],
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<T>,
    durability: IDBTransactionDurability = 'default',
  ): Promise<T> {
    const attempt = async (): Promise<T> => {
      if (this.comingBack !== null) await this.comingBack;
      const database = await this.connect();
      const transaction = database.transaction(stores as string[], mode, { durability });
      this.underWay.add(transaction);
      return complete(transaction, work).finally(() => this.underWay.delete(transaction));
    };
    try {
      return await attempt();
    } catch (error) {
      // The connection stays failed after a time-out, so that each later call fails at once.
      if ((error as Error).name === 'TimeoutError') throw error;
      this.disconnect();
      return attempt();
    }
  }

  /**
   * For a page that enters the back-forward cache. WebKit keeps its transactions open, and the next
   * page then waits on them for ever. So they are dropped, and run again if the page comes back.
   */
  park(comingBack: Promise<unknown>): void {
    this.comingBack = comingBack.then(() => {
      this.comingBack = null;
    });
    this.underWay.forEach(abort);
  }

  private disconnect(): void {
    this.connection?.then((database) => database.close()).catch(() => {});
    this.connection = null;
  }

  private async open(onAnswer: () => void): Promise<IDBPDatabase> {
    const database = (await wrap(openDatabase()).catch((error: Error) => {
      // A newer build in another tab has upgraded it. Upgrades only add, so this one can go on.
      if (error.name === 'VersionError') return openDB(NAME);
      throw error;
    })) as IDBPDatabase;
    onAnswer();
    database.onversionchange = () => this.disconnect();
    database.onclose = () => this.disconnect();
    await this.prepare(database);
    return database;
  }

  private connect(): Promise<IDBPDatabase> {
    if (this.connection !== null) return this.connection;
    let timer: ReturnType<typeof setTimeout>;
    // Migrating years of games can take longer than the time-out.
    const opening = this.open(() => clearTimeout(timer));
    const timely = new Promise<IDBPDatabase>((resolve, reject) => {
      timer = setTimeout(reject, OPEN_TIMEOUT_MS, new DOMException('No answer', 'TimeoutError'));
      opening.then(resolve, reject);
    });
    // An answer that comes after the time-out still serves every later call.
    const adopt = (): void => {
      if (this.connection === timely) this.connection = opening;
    };
    opening.then(adopt, adopt);
    this.connection = timely;
    return timely;
  }
}
