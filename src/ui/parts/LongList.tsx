import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLazyStrings } from '../i18n/useLazyStrings.ts';
import { useKept } from '../navigation/useKept.ts';

const PAGE_SIZE = 50;

interface Props<T> {
  /** Null while they are being read. */
  items: T[] | null;
  whenEmpty: string;
  children: (item: T) => JSX.Element;
}

/** A list that shows its first items, and more on request. */
export function LongList<T>({ items, whenEmpty, children }: Props<T>): JSX.Element {
  const { list } = useLazyStrings();
  const shown = useKept('shown', () => signal(PAGE_SIZE));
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
