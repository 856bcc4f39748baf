// The real `Database` over maps, for tests on a simulated clock. IndexedDB itself is in the browser tests.
import { Database } from '../../src/storage/database.ts';

globalThis.IDBKeyRange = {
  upperBound: () => (key) => typeof key === 'number',
  lowerBound: () => (key) => typeof key === 'string',
};

function objectStore(records, write) {
  const keysIn = (range = () => true) => [...records.keys()].filter(range);
  const getAll = async (range) => keysIn(range).map((key) => structuredClone(records.get(key)));
  return {
    get: async (key) => structuredClone(records.get(key)),
    getKey: async (range) => keysIn(range)[0],
    getAll,
    count: async () => records.size,
    index: () => ({ getAll: (kind) => getAll((key) => records.get(key).outcome?.kind === kind) }),
    put: async (value, key) => write(() => records.set(key, structuredClone(value))),
    delete: async (key) => write(() => records.delete(key)),
    clear: async () => write(() => records.clear()),
  };
}

/** While `isFull` is set, every write fails. */
export function memoryDatabase() {
  const database = Object.assign(new Database(), { isFull: false });
  const stores = {};
  let queue = Promise.resolve();
  function write(change) {
    if (database.isFull) throw new DOMException('The disk is full', 'QuotaExceededError');
    change();
  }
  function open(name) {
    stores[name] ??= new Map();
    return objectStore(stores[name], write);
  }
  database.transact = (_stores, _mode, work) => {
    const result = queue.then(() => work({ objectStore: open }));
    queue = result.catch(() => {});
    return result;
  };
  return database;
}
