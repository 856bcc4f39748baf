import { signal } from '@preact/signals';

/** All that the first deal does not need: other screens, syncing, the service worker, sound. */
export const later = signal<typeof import('./rest.ts') | null>(null);
export const laterFailed = signal(false);

let hasStarted = false;

async function load(): Promise<void> {
  // Awaited, since the bundler leaves a failed stylesheet out of reach of `import().then`.
  try {
    later.value = await import('./rest.ts');
  } catch {
    laterFailed.value = true;
  }
  later.peek()?.start();
}

export function loadTheRest(): void {
  if (hasStarted) return;
  hasStarted = true;
  void load();
}
