// Copies everything that the app keeps in a browser out of it, and back in.

const DATABASE = 'solitaire-th';
/** An address of the app's origin at which the app does not run. */
const BARE_PAGE = '/favicon.svg';

export function dumpDevice(page) {
  return page.evaluate(async (name) => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await result(indexedDB.open(name));
    const [stores, indexes] = [{}, []];
    for (const storeName of database.objectStoreNames) {
      const store = database.transaction(storeName).objectStore(storeName);
      for (const index of store.indexNames)
        indexes.push([storeName, index, store.index(index).keyPath]);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
      stores[storeName] = Object.fromEntries(keys.map((key, index) => [key, values[index]]));
    }
    database.close();
    return { version: database.version, stores, indexes, localStorage: { ...localStorage } };
  }, DATABASE);
}

/** At the sample's own version, so that the app has its upgrades to do. */
export async function restoreDevice(page, device) {
  await page.goto(BARE_PAGE);
  const restore = ([name, { version, stores, indexes = [], localStorage: items }]) => {
    Object.assign(localStorage, items);
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const [storeName, records] of Object.entries(stores)) {
        const store = request.result.createObjectStore(storeName);
        for (const [key, value] of Object.entries(records)) store.put(value, key);
      }
      for (const [storeName, index, keyPath] of indexes) {
        request.transaction.objectStore(storeName).createIndex(index, keyPath);
      }
    };
    return new Promise((resolve) => {
      request.onsuccess = () => resolve(request.result.close());
    });
  };
  await page.evaluate(restore, [DATABASE, device]);
}
