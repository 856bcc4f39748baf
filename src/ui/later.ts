// What the first deal does not need is fetched after it, in two parts.
import { type ReadonlySignal, signal } from '@preact/signals';

interface Part<Module> {
  module: ReadonlySignal<Module | null>;
  load(): void;
}

export const partFailed = signal(false);

function part<Module>(fetchModule: () => Promise<Module>): Part<Module> {
  const module = signal<Module | null>(null);
  let hasStarted = false;
  const load = (): void => {
    if (hasStarted) return;
    hasStarted = true;
    fetchModule().then(
      (loaded) => {
        module.value = loaded;
      },
      () => {
        partFailed.value = true;
      },
    );
  };
  return { module, load };
}

/** The menu, with syncing, the service worker and sound. */
export const lobby = part(async () => {
  const module = await import('./lobby.ts');
  module.start();
  return module;
});

/** Every other screen, the result card and the coach. */
export const rest = part(() => import('./rest.ts'));
