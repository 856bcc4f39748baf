import * as v from '../protocol/schema.ts';
import { check, type Database } from './database.ts';
import { startingWith, transact } from './queries.ts';
import { flagOf, idOf, isUnnamed, type Win, WinSchema, type WinStore } from './wins.ts';

const STORES = ['wins', 'dailyWins'] as const;
/** How many wins had no flag when all were last looked over, and found to need none. */
const UNFLAGGED = 'unflagged';

export interface Backlog {
  /** The wins that wait, or that the server refused or holds. Newest first. */
  pending: Win[];
  /** How many wins would take a name if the player gave one. */
  unnamed: number;
  /** How many wins the tables hold. */
  ranked: number;
}

function isPending(win: Win): boolean {
  return win.state === 'waiting' || win.state === 'refused' || flagOf(win) === 'due';
}

function backlogOf(wins: Win[]): Backlog {
  const pending = wins.filter(isPending);
  return {
    pending,
    unnamed: wins.filter(isUnnamed).length,
    ranked: wins.filter((win) => win.state === 'ranked' && !isPending(win)).length,
  };
}

/**
 * Finds a few wins among thousands without reading the rest. Where the indexes cannot tell, because
 * storage fails or a win is only in memory, it goes through them all.
 */
export class WinIndex {
  constructor(
    private readonly database: Database,
    private readonly store: WinStore,
  ) {}

  async backlog(): Promise<Backlog> {
    const found = this.store.isAllStored && (await this.lookUp().catch(() => null));
    if (!found) return backlogOf((await this.store.list()).wins);
    const { backlog, unflagged, lookedOver } = found;
    if (unflagged === lookedOver) return backlog;
    const all = unflagged > lookedOver ? await this.all() : null;
    const left = unflagged - (all?.newlyFlagged ?? 0);
    await this.database.write([['summaries', UNFLAGGED, left]]).catch(() => {});
    return all?.backlog ?? backlog;
  }

  /** Reads every win, newest first, and mends any flag that an older build left out or left wrong. */
  async all(): Promise<{ wins: Win[]; damaged: number; backlog: Backlog; newlyFlagged: number }> {
    const { wins, damaged } = await this.store.list();
    const wrong = this.store.isAllStored
      ? wins.filter((win) => (win.flag ?? 'none') !== flagOf(win))
      : [];
    await Promise.all(wrong.map((win) => this.store.change(idOf(win), (now) => now)));
    const newlyFlagged = wrong.filter(({ flag }) => !flag).length;
    return { wins, damaged, backlog: backlogOf(wins), newlyFlagged };
  }

  /** The fastest win that `matches`, of those in the same game as `win` and on the same daily deal. */
  fastest({ game, daily }: Win, matches: (win: Win) => boolean): Promise<Win | null> {
    const range = daily ? startingWith(game, daily.date) : startingWith(game);
    return this.first(daily ? 'dailyWins' : 'wins', 'fastest', range, matches).catch(() => null);
  }

  async some(matches: (win: Win) => boolean): Promise<boolean> {
    if (!this.store.isAllStored) return (await this.store.list()).wins.some(matches);
    const search = (store: (typeof STORES)[number]) =>
      this.first(store, 'state', null, matches).catch(() => null);
    return ((await search('wins')) ?? (await search('dailyWins'))) !== null;
  }

  private first(
    store: (typeof STORES)[number],
    index: 'fastest' | 'state',
    range: IDBKeyRange | null,
    matches: (win: Win) => boolean,
  ): Promise<Win | null> {
    return transact(this.database, [store], 'readonly', async (transaction) => {
      let cursor = await transaction.objectStore(store).index(index).openCursor(range);
      for (; cursor; cursor = await cursor.continue()) {
        const win = check(WinSchema, cursor.value);
        if (win && matches(win)) return win;
      }
      return null;
    });
  }

  private lookUp() {
    return transact(this.database, [...STORES, 'summaries'], 'readonly', async (transaction) => {
      const backlog: Backlog = { pending: [], unnamed: 0, ranked: 0 };
      let unflagged = 0;
      const lookIn = async (name: (typeof STORES)[number]): Promise<void> => {
        const store = transaction.objectStore(name);
        const count = await store.count();
        if (count === 0) return;
        const [byState, byFlag] = [store.index('state'), store.index('flag')];
        const [flagged, nameless, withdrawn, ...lists] = await Promise.all([
          byFlag.count(),
          byState.count('needs-name'),
          byFlag.count(['withdrawn', 'needs-name']),
          byState.getAll('waiting'),
          byState.getAll('refused'),
          byFlag.getAll(['due', 'ranked']),
          byFlag.getAll(['due', 'needs-name']),
        ]);
        const [waiting, refused, held, withdrawing] = lists;
        const read = backlogOf(lists.flat().flatMap((each) => check(WinSchema, each) ?? []));
        backlog.pending.push(...read.pending);
        backlog.unnamed += read.unnamed + nameless - withdrawn - withdrawing.length;
        backlog.ranked +=
          read.ranked + count - nameless - waiting.length - refused.length - held.length;
        unflagged += count - flagged;
      };
      const [kept] = await Promise.all([
        transaction.objectStore('summaries').get(UNFLAGGED),
        ...STORES.map(lookIn),
      ]);
      backlog.pending.sort((a, b) => b.wonAt - a.wonAt);
      return { backlog, unflagged, lookedOver: check(v.number, kept) ?? 0 };
    });
  }
}
