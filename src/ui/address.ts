import { signal } from '@preact/signals';
import type { GameRequest } from '../play/table.ts';

export interface Address {
  /** The path, split at its slashes. */
  parts: string[];
  query: URLSearchParams;
  /** How the player came here, which decides whether a game is resumed or dealt. */
  intent: GameRequest['intent'];
}

function read(intent: Address['intent']): Address {
  const parts = location.pathname.split('/').filter(Boolean);
  return { parts, query: new URLSearchParams(location.search), intent };
}

function isReturning(): boolean {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return entry?.type === 'reload' || entry?.type === 'back_forward';
}

export const address = signal(read(isReturning() ? 'return' : 'resume'));

/** Whether the app itself led to this entry of the history, so that Back stays within it. */
export function cameFromWithin(): boolean {
  return history.state?.within === true;
}

export function go(path: string, intent: Address['intent'] = 'resume'): void {
  history.pushState({ within: true }, '', path);
  address.value = read(intent);
}

/** Goes somewhere without adding to the history. */
export function goInstead(path: string, intent: Address['intent'] = 'resume'): void {
  history.replaceState(history.state, '', path);
  address.value = read(intent);
}

export function goBack(): void {
  if (cameFromWithin()) history.back();
  else go('/');
}

/** Makes plain links, and the browser's Back and Forward, change screens without a load. */
export function watchAddress(): void {
  addEventListener('popstate', () => {
    address.value = read('return');
  });
  document.addEventListener('click', (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="/"]');
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || wantsNewTab) return;
    event.preventDefault();
    const follow = 'instead' in link.dataset ? goInstead : go;
    follow(link.href, link.dataset.intent as Address['intent'] | undefined);
  });
}
