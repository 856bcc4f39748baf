import { signal } from '@preact/signals';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** What the app knows of its own installation. The service worker's part is set by `updates.ts`. */
export class Installation {
  /** The browser's offer to install the app, while it stands. */
  readonly offer = signal<InstallPrompt | null>(null);
  /** This installation holds every file of the app, in the language in use. */
  readonly holdsFiles = signal(false);
  /** Reloads this tab into a newer build, once one is ready. Other tabs play on. */
  readonly applyUpdate = signal<(() => void) | null>(null);

  /** Must run at start-up, since the offer is made once and early. */
  watchOffer(): void {
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.offer.value = event as InstallPrompt;
    });
    addEventListener('appinstalled', () => {
      this.offer.value = null;
    });
  }

  install(): void {
    void this.offer.peek()?.prompt();
    this.offer.value = null;
  }
}
