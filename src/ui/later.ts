import { signal } from '@preact/signals';

/** All that the first deal does not need: other screens, syncing, the service worker, sound. */
export const later = signal<typeof import('./rest.ts') | null>(null);
export const laterFailed = signal(false);

let hasStarted = false;

export function loadTheRest(): void {
  if (hasStarted) return;
  hasStarted = true;
  import('./rest.ts').then(
    (rest) => {
      later.value = rest;
      rest.start();
    },
    () => {
      laterFailed.value = true;
    },
  );
}
