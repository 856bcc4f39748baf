import { is, type Schema } from '../protocol/schema.ts';
import { NAME, openDatabase, type StoreName } from './versions.ts';

/** Some browsers never answer an open. Play must not wait on that. */
const OPEN_TIMEOUT_MS = 4_000;

export type Write = [store: StoreName, key: string, value: unknown];

/** Storage can hold anything after a crash, so every record is checked as it is read. */
export function check<T>(schema: Schema<T>, value: unknown): T | null {
  // `is` keeps the fields that a newer build added, where `parse` would drop them.
  return is(schema, value) ? (value as T) : null;
}

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** A request that fails aborts its transaction, so no write needs watching by itself. */
function endOf(transaction: IDBTransaction): Promise<unknown> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new DOMException('', 'AbortError'));
  });
}

/** The device's IndexedDB. It connects at the first call, and every call rejects if storage fails. */
export class Database {
  private connection: Promise<IDBDatabase> | null = null;
  private readonly underWay = new Set<{ abort(): void }>();
  private writesUnderWay = 0;
  private readonly waiting: (() => void)[] = [];
  /** Set while the page is parked in the back-forward cache. */
  private comingBack: Promise<unknown> | null = null;

  /** `soon` chooses the moment for `writeSoon`. */
  constructor(private readonly soon: (start: () => void) => void = (start) => start()) {}

  get isWriting(): boolean {
    return this.writesUnderWay > 0 || this.waiting.length > 0;
  }

  /** Null if the record is missing or damaged. */
  async read<T>(store: StoreName, key: string, schema: Schema<T>): Promise<T | null> {
    const value = await this.transact([store], 'readonly', (t) =>
      resultOf(t.objectStore(store).get(key)),
    );
    return check(schema, value);
  }

  /** Every record of a store, with null for each that is damaged. */
  async readAll<T>(store: StoreName, schema: Schema<T>): Promise<(T | null)[]> {
    const values = await this.transact([store], 'readonly', (t) =>
      resultOf(t.objectStore(store).getAll()),
    );
    return values.map((value) => check(schema, value));
  }

  keys(store: StoreName): Promise<IDBValidKey[]> {
    return this.transact([store], 'readonly', (t) => resultOf(t.objectStore(store).getAllKeys()));
  }

  /** Writes all or none, and commits without waiting for an answer. */
  async write(writes: Write[], durability?: 'strict'): Promise<void> {
    const stores = writes.map(([store]) => store);
    const work = async (transaction: IDBTransaction): Promise<void> => {
      for (const [store, key, value] of writes) transaction.objectStore(store).put(value, key);
      transaction.commit();
    };
    this.writesUnderWay++;
    await this.transact(stores, 'readwrite', work, durability).finally(() => this.writesUnderWay--);
  }

  /** Writes in a moment, or ahead of any other transaction, so that the order of all is kept. */
  writeSoon(writes: Write[]): Promise<void> {
    return new Promise((resolve) => {
      this.waiting.push(() => resolve(this.write(writes)));
      this.soon(() => this.startWaiting());
    });
  }

  /**
   * Reads, changes and writes a record in one transaction. A change to null leaves the record as it
   * is, and one to undefined deletes it.
   */
  update<T>(
    store: StoreName,
    key: string,
    schema: Schema<T>,
    change: (current: T | null) => T | null | undefined,
    durability?: IDBTransactionDurability,
  ): Promise<T | null> {
    const work = async (transaction: IDBTransaction): Promise<T | null> => {
      const records = transaction.objectStore(store);
      const next = change(check(schema, await resultOf(records.get(key))));
      if (next === undefined) records.delete(key);
      else if (next !== null) records.put(next, key);
      return next ?? null;
    };
    return this.transact([store], 'readwrite', work, durability);
  }

  /**
   * For a page that enters the back-forward cache. WebKit keeps its transactions open, and the next
   * page then waits on them for ever. So they are dropped, and run again if the page comes back.
   */
  park(comingBack: Promise<unknown>): void {
    this.comingBack = comingBack.then(() => {
      this.comingBack = null;
    });
    for (const transaction of this.underWay) {
      try {
        transaction.abort();
      } catch {
        // It is committing, which needs nothing more of the page.
      }
    }
  }

  private startWaiting(): void {
    for (const start of this.waiting.splice(0)) start();
  }

  private disconnect(): void {
    this.connection?.then((database) => database.close()).catch(() => {});
    this.connection = null;
  }

  private async open(onUpgrade: () => void): Promise<IDBDatabase> {
    const database = await resultOf(openDatabase(onUpgrade)).catch((error: Error) => {
      // A newer build in another tab has upgraded it. Upgrades only add, so this one can go on.
      if (error.name === 'VersionError') return resultOf(indexedDB.open(NAME));
      throw error;
    });
    const disconnect = (): void => this.disconnect();
    return Object.assign(database, { onversionchange: disconnect, onclose: disconnect });
  }

  connect(): Promise<IDBDatabase> {
    if (this.connection !== null) return this.connection;
    let timer: ReturnType<typeof setTimeout>;
    // An upgrade is an answer, and indexing years of games can take longer than the time-out.
    const opening = this.open(() => clearTimeout(timer));
    const timely = new Promise<IDBDatabase>((resolve, reject) => {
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

  /** Runs one transaction to its end, and once more on a new connection if the old one was lost. */
  async transact<T>(
    stores: StoreName[],
    mode: IDBTransactionMode,
    work: (transaction: IDBTransaction) => Promise<T>,
    durability: IDBTransactionDurability = 'default',
  ): Promise<T> {
    this.startWaiting();
    const attempt = async (): Promise<T> => {
      if (this.comingBack !== null) await this.comingBack;
      const transaction = (await this.connect()).transaction(stores, mode, { durability });
      this.underWay.add(transaction);
      try {
        const [result] = await Promise.all([work(transaction), endOf(transaction)]);
        return result;
      } finally {
        this.underWay.delete(transaction);
      }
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
}
