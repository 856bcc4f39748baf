// What no feature test can tell about Apple's browsers.

function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  // An iPad calls itself a Mac.
  return /iPhone|iPad|iPod/.test(userAgent) || (/Mac/.test(userAgent) && maxTouchPoints > 1);
}

function isInstalled(): boolean {
  const { standalone } = navigator as { standalone?: boolean };
  return standalone || matchMedia('(display-mode: standalone)').matches;
}

export function isInstalledOnIos(): boolean {
  return isIos() && isInstalled();
}

/** Safari on iOS makes no offer to install, so the player needs written steps. */
export function needsInstallSteps(): boolean {
  return isIos() && !isInstalled() && navigator.serviceWorker !== undefined;
}

/** Safari, and every browser on iOS, clears a tab's storage after seven days without a visit. */
export function storageExpires(): boolean {
  const isSafari =
    /Version\/.* Safari\//.test(navigator.userAgent) && !/Chrome/.test(navigator.userAgent);
  return (isSafari || isIos()) && !isInstalled();
}
