// What the first deal does not need is fetched after it, in two parts.
import { type ReadonlySignal, signal } from '@preact/signals';

interface Part<Module> {
  module: ReadonlySignal<Module | null>;
  load(): void;
}

export const partFailed = signal(false);

const FIRST_RETRY_MS = 1_000;

/** The bundler asks for a part's styles only once, whether or not they come. */
const lostStyles = new Set<HTMLLinkElement>();

function noteLostStyle({ target }: Event): void {
  if (target instanceof HTMLLinkElement && target.rel === 'stylesheet') lostStyles.add(target);
}

function refetchStyle(link: HTMLLinkElement): Promise<unknown> {
  lostStyles.delete(link);
  return new Promise((onload, onerror) => {
    link.replaceWith(Object.assign(link.cloneNode(), { onload, onerror }));
  });
}

/** After a while, or sooner if the network comes back. */
function chanceToRetry(waitMs: number): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, waitMs);
    addEventListener('online', resolve, { once: true });
  });
}

function part<Module>(fetchModule: () => Promise<Module>): Part<Module> {
  const module = signal<Module | null>(null);
  let hasStarted = false;
  const keepTrying = async (): Promise<void> => {
    document.head.addEventListener('error', noteLostStyle, true);
    for (let waitMs = FIRST_RETRY_MS; !module.peek(); waitMs *= 2) {
      try {
        await Promise.all([...lostStyles].map(refetchStyle));
        module.value = await fetchModule();
      } catch {
        partFailed.value = true;
        await chanceToRetry(waitMs);
      }
    }
  };
  const load = (): void => {
    if (!hasStarted) void keepTrying();
    hasStarted = true;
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
