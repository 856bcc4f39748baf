type Syncing = ServiceWorkerRegistration & { sync?: { register(tag: string): Promise<void> } };

/** Asks the browser to wake the service worker once there is a network, where it can. */
export function requestBackgroundSync(tag: string): void {
  navigator.serviceWorker?.ready
    .then((registration: Syncing) => registration.sync?.register(tag))
    .catch(() => {});
}
