export const NAME = 'solitaire-th';
/** The stores that each version adds. Add to the end; never edit a version that is released. */
const VERSIONS = [
  ['tickets', 'games', 'wins', 'player', 'tables'],
  ['deals', 'proved'],
  ['dailyWins', 'pastGames'],
  ['summaries'],
] as const;

/** The indexes that version 4 adds. A record that lacks one of an index's fields is not in it. */
const WIN_INDEXES = { state: 'state', flag: ['flag', 'state'] };
const INDEXES = {
  deals: {
    dealt: ['game', 'dealtAt'],
    won: ['game', 'win.wonAt'],
    dailyWon: ['game', 'daily', 'win.wonAt'],
  },
  wins: { ...WIN_INDEXES, game: 'game', fastest: ['game', 'reply.timeMs', 'wonAt'] },
  dailyWins: { ...WIN_INDEXES, fastest: ['game', 'daily.date', 'reply.timeMs', 'wonAt'] },
};

export type StoreName = (typeof VERSIONS)[number][number];

function upgrade(transaction: IDBTransaction, from: number): void {
  for (const store of VERSIONS.slice(from).flat()) transaction.db.createObjectStore(store);
  for (const [store, indexes] of from < 4 ? Object.entries(INDEXES) : []) {
    for (const [name, fields] of Object.entries(indexes))
      transaction.objectStore(store).createIndex(name, fields);
  }
}

/** Asks for the database at this build's version, which makes or upgrades it. */
export function openDatabase(onUpgrade?: () => void): IDBOpenDBRequest {
  const request = indexedDB.open(NAME, VERSIONS.length);
  request.onupgradeneeded = ({ oldVersion }) => {
    onUpgrade?.();
    upgrade(request.transaction as IDBTransaction, oldVersion);
  };
  return request;
}
