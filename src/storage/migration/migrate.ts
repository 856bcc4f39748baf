import type { IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { BELONGINGS_STORES, changeBelongings, mergeBelongings } from '../belongings.ts';
import { complete, type Transaction } from '../database.ts';
import { type Deal, isAhead, isWon } from '../deal.ts';
import {
  FlatDealSchema,
  FlatKeySchema,
  type FlatRecords,
  FlatSignerSchema,
  FlatWinSchema,
} from '../file/flat-records.ts';
import { unflatten } from '../file/unflatten.ts';
import { readLocal, writeLocal } from '../local.ts';
import { OLD_BACKUPS, OLD_PLAYER_KEYS, oldStoresOf } from './old-stores.ts';
import { dealOfSavedGame, SavedGameSchema } from './saved-games.ts';

interface OldRecords {
  flat: FlatRecords;
  games: Deal[];
}

/** Empties the old stores. What cannot be read is kept among the deals, where it counts as damaged. */
async function takeOldRecords(writer: Transaction, backups: unknown[]): Promise<OldRecords> {
  const damaged: unknown[] = [];
  function readable<T>(schema: v.GenericSchema<unknown, T>, records: unknown[]): T[] {
    return records.flatMap((record) => {
      const { success, output } = v.safeParse(schema, record, { abortEarly: true });
      if (!success) damaged.push(record);
      return success ? [output] : [];
    });
  }
  const stored: Record<string, unknown[]> = {};
  for (const name of oldStoresOf(writer.db)) {
    stored[name] = await writer.objectStore(name).getAll();
    await writer.objectStore(name).clear();
  }
  for (const key of OLD_PLAYER_KEYS) {
    stored[key] = [(await writer.objectStore('player').get(key)) ?? []].flat();
    await writer.objectStore('player').delete(key);
  }
  const {
    player = [],
    keys = [],
    wins = [],
    dailyWins = [],
    deals = [],
    games = [],
    pastGames = [],
  } = stored;
  const flat = {
    player: readable(FlatSignerSchema, player)[0] ?? null,
    keys: readable(FlatKeySchema, keys),
    friends: [],
    wins: readable(FlatWinSchema, [...wins, ...dailyWins]),
    deals: readable(FlatDealSchema, deals),
  };
  const saved = readable(SavedGameSchema, [...games, ...backups]).map(dealOfSavedGame);
  // A game was copied for review before its slot was reused, which may never have happened.
  const left = readable(SavedGameSchema, pastGames)
    .map((past) => dealOfSavedGame({ ...past, left: true }))
    .filter(({ id }) => !saved.some((deal) => deal.id === id));
  const records = writer.objectStore('dealRecords');
  for (const record of damaged) await records.put({ damaged: record }, `damaged ${Math.random()}`);
  return { flat, games: [...left, ...saved] };
}

/** A saved game knows more of a deal than its line in the statistics does, and a win more than either. */
function withSavedGames(lines: Deal[], games: Deal[]): Deal[] {
  const byId = new Map(lines.map((deal) => [deal.id, deal]));
  const wonSeeds = new Set(
    lines.filter((deal) => deal.delivery && deal.origin.kind === 'new').map(({ seed }) => seed),
  );
  const replaced = new Set<string>();
  for (const game of games) {
    const known = byId.get(game.id);
    if (game.origin.kind === 'new' && wonSeeds.has(game.seed)) continue;
    const knowsMore = known && (replaced.has(game.id) || (isWon(known) && known.words.length > 0));
    if (knowsMore && !isAhead(game, known)) continue;
    byId.set(game.id, game);
    replaced.add(game.id);
  }
  return [...byId.values()];
}

/** Moves all that versions 1 to 4 stored, in one transaction: if that is cut short, nothing has moved. */
export async function migrate(database: IDBPDatabase): Promise<void> {
  const backups = OLD_BACKUPS.flatMap((item) => readLocal(item) ?? []);
  const stores = [...oldStoresOf(database), ...BELONGINGS_STORES];
  await complete(
    database.transaction(stores, 'readwrite', { durability: 'strict' }),
    async (writer) => {
      const { flat, games } = await takeOldRecords(writer, backups);
      await changeBelongings(writer, (own) => {
        const old = unflatten(flat, own);
        return mergeBelongings(own, { ...old, deals: withSavedGames(old.deals, games) });
      });
    },
  );
  for (const item of OLD_BACKUPS) writeLocal(item, null);
}
