import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useKept } from '../navigation/useKept.ts';
import { useStrings } from '../services.ts';

const PAGE_SIZE = 50;

interface Props<T> {
  /** Null while they are being read. */
  items: T[] | null;
  whenEmpty?: string;
  /** For a second list on one page. */
  name?: string;
  /** How many to show before any more are asked for. */
  first?: number;
  children: (item: T) => JSX.Element | null;
}

/** A list that shows its first items, and more on request. */
export function LongList<T>({
  items,
  whenEmpty,
  name = 'shown',
  first = PAGE_SIZE,
  children,
}: Props<T>): JSX.Element {
  const { list } = useStrings();
  const shown = useKept(name, () => signal(first));
  const showMore = (): void => {
    shown.value += PAGE_SIZE;
  };
  if (!items?.length)
    return (
      <p class="empty" key={!items}>
        {items ? whenEmpty : list.loading}
      </p>
    );
  return (
    <>
      <ul class="win-list">{items.slice(0, shown.value).map(children)}</ul>
      {items.length > shown.value && (
        <button type="button" class="button more" onClick={showMore}>
          {list.more}
        </button>
      )}
    </>
  );
}
