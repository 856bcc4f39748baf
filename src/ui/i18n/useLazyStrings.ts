import { useMemo } from 'preact/hooks';
import { type LazyStrings, lazyStrings } from './en/lazy.ts';
import { useMenuStrings } from './useMenuStrings.ts';

/** Every word that the app shows or says. Any language but English brings all of its own. */
export function useLazyStrings(): ReturnType<typeof useMenuStrings> & LazyStrings {
  const others = useMenuStrings();
  return useMemo(() => ({ ...lazyStrings, ...others }), [others]);
}
