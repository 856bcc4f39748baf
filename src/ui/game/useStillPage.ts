import { useLayoutEffect } from 'preact/hooks';

/** Keeps the page from scrolling. It is a class, where `:has(.play)` would be checked again at every move. */
export function useStillPage(): void {
  useLayoutEffect(() => {
    document.documentElement.classList.add('in-game');
    return () => document.documentElement.classList.remove('in-game');
  }, []);
}
