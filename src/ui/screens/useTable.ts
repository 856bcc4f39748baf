import { useEffect, useRef, useState } from 'preact/hooks';
import { wins } from '../../play/syncing.ts';
import { player } from '../../play/wins.ts';
import type { TablePage } from '../../protocol/tables.ts';
import { fetchMore, fetchTable, lastSeenTable, type TableChoice } from '../../sync/tables.ts';

export interface TableState {
  page: TablePage | null;
  /** When the page was fetched, if it comes from storage rather than from the server just now. */
  seenAt: number | null;
  network: 'loading' | 'loaded' | 'failed';
}

/** A table: as last seen at once, then as the server has it. Use a new key for a new choice. */
export function useTable(choice: TableChoice): TableState & { reload(): void; more(): void } {
  const [state, setState] = useState<TableState>({ page: null, seenAt: null, network: 'loading' });
  const latestLoad = useRef(0);
  const name = player.value?.name;
  const rankedWins = wins.value.filter((win) => win.state === 'ranked').length;

  async function load(fetching: Promise<TablePage | null>): Promise<void> {
    const thisLoad = ++latestLoad.current;
    setState((now) => ({ ...now, network: 'loading' }));
    const page = await fetching;
    if (thisLoad !== latestLoad.current) return;
    setState((now) =>
      page ? { page, seenAt: null, network: 'loaded' } : { ...now, network: 'failed' },
    );
  }

  async function withNextPage(page: TablePage, after: string): Promise<TablePage | null> {
    const next = await fetchMore(choice, after);
    return next && { ...page, ...next, entries: [...page.entries, ...next.entries] };
  }

  const reload = (): void => void load(fetchTable(choice, name));

  useEffect(() => {
    void lastSeenTable(choice).then((seen) =>
      setState((now) => (now.page ? now : { ...now, ...seen })),
    );
  }, []);

  useEffect(() => {
    reload();
    addEventListener('online', reload);
    return () => removeEventListener('online', reload);
  }, [name, rankedWins]);

  return {
    ...state,
    reload,
    more: () => void (state.page?.next && load(withNextPage(state.page, state.page.next))),
  };
}
