import type { GameId } from '../engine/games.ts';
import * as v from '../protocol/schema.ts';
import {
  type BriefDeal,
  briefOf,
  briefOfWin,
  type LightDeal,
  LightDealSchema,
  type LightWin,
  packDeals,
  unpackDeals,
} from './brief-deals.ts';
import { check, type Database } from './database.ts';
import { startingWith, type Transaction, transact } from './queries.ts';
import { dealId, SavedGameSchema } from './saved-game.ts';
import { WinSchema } from './wins.ts';

/** A summary is written once this many deals have had to be read one by one. */
const MOST_TO_READ = 100;

const LightWinSchema = v.object({
  game: WinSchema.entries.game,
  seed: v.string,
  actions: v.string,
  wonAt: v.number,
  times: v.passing<number[]>((times) => Array.isArray(times) && typeof times.at(-1) === 'number'),
});

/** A game's deals as they stood at one time. Change `keyOf` if this or the packing changes. */
const SummarySchema = v.object({
  packed: v.string,
  /** When the last of them was dealt. */
  upTo: v.number,
  /** The ids of those that were not won and had a saved game, and so could still change. */
  open: v.array(v.string),
  counts: v.object({ deals: v.number, won: v.number, wins: v.number }),
});

type Summary = v.Infer<typeof SummarySchema>;
type Counts = Summary['counts'];
type Reader = Transaction<'readonly'>;

interface Reading {
  deals: BriefDeal[];
  /** How many records it took. */
  read: number;
}

const keyOf = (game: GameId): string => `deals/${game}`;
const newestFirst = (a: BriefDeal, b: BriefDeal): number => b.dealtAt - a.dealtAt;

function checked<T>(schema: v.Schema<T>, records: unknown[]): T[] {
  return records.filter((record): record is T => v.is(schema, record));
}

/** The browser keeps these true, whoever writes the records. */
async function countRecords(reader: Reader, game: GameId): Promise<Counts> {
  const [deals, won, wins] = await Promise.all([
    reader.objectStore('deals').index('dealt').count(startingWith(game)),
    reader.objectStore('deals').index('won').count(startingWith(game)),
    reader.objectStore('wins').index('game').count(game),
  ]);
  return { deals, won, wins };
}

async function readAll(reader: Reader, game: GameId): Promise<Reading> {
  const [dealRecords, winRecords] = await Promise.all([
    reader.objectStore('deals').index('dealt').getAll(startingWith(game)),
    reader.objectStore('wins').index('game').getAll(game),
  ]);
  const wins = new Map(checked(LightWinSchema, winRecords).map((win) => [win.seed, win]));
  const records = checked(LightDealSchema, dealRecords);
  const deals = records.map((deal) => briefOf(deal, deal.ranked ? wins.get(deal.seed) : null));
  for (const { ranked, seed } of records) if (ranked) wins.delete(seed);
  return {
    deals: [...deals, ...[...wins.values()].map(briefOfWin)],
    read: records.length + wins.size,
  };
}

/** The summary with what has happened since. Null if the stores hold more or less than that. */
async function readSince(
  reader: Reader,
  game: GameId,
  summary: Summary,
  counts: Counts,
): Promise<Reading | null> {
  const store = reader.objectStore('deals');
  const later = IDBKeyRange.bound([game, summary.upTo], [game, []], true);
  const [added, ...open] = await Promise.all([
    store.index('dealt').getAll(later),
    ...summary.open.map((id) => store.get(id)),
  ]);
  const fresh = checked(LightDealSchema, [...added, ...open]);
  const winOf = async ({ ranked, win, seed }: LightDeal): Promise<LightWin | null> =>
    ranked && win ? check(LightWinSchema, await reader.objectStore('wins').get(seed)) : null;
  const wins = await Promise.all(fresh.map(winOf));
  const addsUp =
    counts.deals === summary.counts.deals + added.length &&
    counts.won === summary.counts.won + fresh.filter(({ win }) => win).length &&
    counts.wins === summary.counts.wins + wins.filter(Boolean).length;
  if (!addsUp) return null;
  const wasOpen = new Set(summary.open);
  const settled = unpackDeals(game, summary.packed).filter(({ id }) => !wasOpen.has(id));
  const deals = fresh.map((deal, index) => briefOf(deal, wins[index])).concat(settled);
  return { deals, read: added.length };
}

async function summarise(reader: Reader, deals: BriefDeal[], counts: Counts): Promise<Summary> {
  const games = checked(SavedGameSchema, await reader.objectStore('games').getAll());
  const saved = new Set(games.map(dealId));
  return {
    packed: packDeals(deals),
    upTo: deals[0]?.dealtAt ?? 0,
    open: deals.filter(({ id, win }) => !win && saved.has(id)).map(({ id }) => id),
    counts,
  };
}

/**
 * Lists a game's deals without reading thousands of records. It keeps a summary of them, which it
 * believes only if the summary and the deals since add up to what the stores hold.
 */
export class DealIndex {
  constructor(private readonly database: Database) {}

  /** Newest first. */
  async of(game: GameId): Promise<BriefDeal[]> {
    const work = async (reader: Reader): Promise<BriefDeal[]> => {
      const [kept, counts] = await Promise.all([
        reader.objectStore('summaries').get(keyOf(game)),
        countRecords(reader, game),
      ]);
      if (!kept && counts.deals + counts.wins === 0) return [];
      const summary = check(SummarySchema, kept);
      const since = summary && (await readSince(reader, game, summary, counts).catch(() => null));
      const { deals, read } = since ?? (await readAll(reader, game));
      deals.sort(newestFirst);
      // One that has failed is replaced at once, lest the counts come to agree with it again.
      if (read >= MOST_TO_READ || (kept && !since)) {
        const next = await summarise(reader, deals, counts);
        void this.database.write([['summaries', keyOf(game), next]]).catch(() => {});
      }
      return deals;
    };
    return transact(this.database, ['deals', 'wins', 'games', 'summaries'], 'readonly', work).catch(
      () => [],
    );
  }

  async dailyWins(game: GameId): Promise<LightDeal[]> {
    const read = (reader: Reader): Promise<unknown[]> =>
      reader.objectStore('deals').index('dailyWon').getAll(startingWith(game));
    const records = await transact(this.database, ['deals'], 'readonly', read).catch(() => []);
    return checked(LightDealSchema, records);
  }
}
