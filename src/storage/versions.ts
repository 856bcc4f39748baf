export const NAME = 'solitaire-th';

/** Raise it to add a store. `migration/` empties the stores of earlier versions. */
const VERSION = 5;
const STORES = [
  'dealRecords', // each deal, with its moves
  'dealSummaries', // each deal without them, remade if the two do not add up
  'player', // the roster, friends, challenges, and the wins to ask the server about
  'tickets', // the newest one
  'proved', // winnable deals that have not been seen
  'tables', // leaderboards as they were last seen
] as const;
export type StoreName = (typeof STORES)[number];

/** The index of `dealRecords` by the kind of outcome. */
export const BY_OUTCOME = 'outcome';

function upgrade(database: IDBDatabase): void {
  for (const name of STORES.filter((each) => !database.objectStoreNames.contains(each))) {
    const store = database.createObjectStore(name);
    if (name === 'dealRecords') store.createIndex(BY_OUTCOME, 'outcome.kind');
  }
}

/** Asks for the database at this build's version, which makes or upgrades it. */
export function openDatabase(): IDBOpenDBRequest {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => upgrade(request.result);
  return request;
}
