import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { text } from '../i18n/text.ts';

const PAGE_SIZE = 50;

interface Props<T> {
  items: T[];
  whenEmpty: string;
  children: (item: T) => JSX.Element;
}

/** A list that shows its first items, and more on request. */
export function LongList<T>({ items, whenEmpty, children }: Props<T>): JSX.Element {
  const [shown, setShown] = useState(PAGE_SIZE);
  if (items.length === 0) return <p class="empty">{whenEmpty}</p>;
  return (
    <>
      <ul class="win-list">{items.slice(0, shown).map(children)}</ul>
      {items.length > shown && (
        <button type="button" class="button more" onClick={() => setShown(shown + PAGE_SIZE)}>
          {text.value.tables.more}
        </button>
      )}
    </>
  );
}
