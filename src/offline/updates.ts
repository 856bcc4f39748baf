import { effect, type ReadonlySignal, untracked } from '@preact/signals';
import { messageSW, Workbox } from 'workbox-window';
import type { Installation } from './install.ts';

/** Registers the service worker, and keeps `installation` told of its files and updates. */
export function startServiceWorker(
  installation: Installation,
  { inUse, wanted }: Record<'inUse' | 'wanted', ReadonlySignal<{ tag: string }>>,
): void {
  const { serviceWorker } = navigator;
  if (!serviceWorker || import.meta.env.DEV) return;
  let registration: ServiceWorkerRegistration | undefined;
  let { controller } = serviceWorker;

  async function checkFiles(): Promise<void> {
    const { active, waiting, installing } = await serviceWorker.ready;
    if (!active) return;
    const message = { type: 'CHECK_FILES', language: inUse.peek().tag };
    // An update may take over at the next launch, with no network.
    for (const update of [waiting, installing]) update?.postMessage(message);
    const isWhole = (await messageSW(active, message)) === true;
    if (message.language === inUse.peek().tag) installation.holdsFiles.value = isWhole;
  }

  function applyUpdate(): void {
    const waiting = registration?.waiting;
    if (!waiting) location.reload();
    waiting?.addEventListener('statechange', () => {
      if (waiting.state === 'activated') location.reload();
    });
    waiting?.postMessage({ type: 'SKIP_WAITING' });
  }

  /** Follows every install. Workbox's own events stop after one, even if that was cut short. */
  function watchInstall(): void {
    // A first install also waits for a moment, but behind no active worker.
    if (registration?.waiting && registration.active) installation.applyUpdate.value = applyUpdate;
    registration?.installing?.addEventListener('statechange', watchInstall);
  }

  async function register(): Promise<void> {
    registration = await new Workbox('/sw.js').register({ immediate: true });
    registration?.addEventListener('updatefound', watchInstall);
    watchInstall();
  }

  /** Looks for an update, and takes up a first install that a lost connection cut short. */
  function checkIn(): void {
    const isRegistered = registration?.active || registration?.installing;
    (isRegistered ? registration?.update() : register())?.catch(() => {});
    checkFiles().catch(() => {});
  }

  // This page came from the worker's own build, so no earlier one is needed for its sake.
  controller?.postMessage({ type: 'JUST_LOADED' });
  serviceWorker.addEventListener('controllerchange', () => {
    // Any change but the first install's means that another tab has applied an update.
    if (controller) installation.applyUpdate.value = applyUpdate;
    controller = serviceWorker.controller;
  });
  // Now, and at each change of language. A wanted one may need an update before it can be fetched.
  effect(() => {
    void [inUse.value, wanted.value];
    installation.holdsFiles.value = false;
    untracked(checkIn);
  });
  // iOS looks for an update only when asked.
  document.addEventListener('visibilitychange', () => document.hidden || checkIn());
  addEventListener('online', checkIn);
}
