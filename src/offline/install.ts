import { signal } from '@preact/signals';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** The browser's offer to install the app, while it stands. */
export const installOffer = signal<InstallPrompt | null>(null);

/** Must run at start-up, since the offer is made once and early. */
export function watchInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installOffer.value = event as InstallPrompt;
  });
  addEventListener('appinstalled', () => {
    installOffer.value = null;
  });
}

export function install(): void {
  void installOffer.value?.prompt();
  installOffer.value = null;
}

/** Safari on iOS makes no offer, so the player needs written steps. */
export function needsInstallSteps(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  // An iPad calls itself a Mac.
  const isIos = /iPhone|iPad|iPod/.test(userAgent) || (/Mac/.test(userAgent) && maxTouchPoints > 1);
  const isInstalled =
    (navigator as { standalone?: boolean }).standalone ||
    matchMedia('(display-mode: standalone)').matches;
  return isIos && !isInstalled;
}
