import { signal } from '@preact/signals';
import { messageSW, Workbox } from 'workbox-window';

/** This installation holds every file of the app. */
export const holdsFiles = signal(false);
/** A newer build is installed, and needs only a reload. */
export const updateIsReady = signal(false);

const UPDATE_CHECK_MS = 60 * 60_000;

let registration: ServiceWorkerRegistration | undefined;

async function checkFiles(): Promise<void> {
  const { active } = await navigator.serviceWorker.ready;
  if (active) holdsFiles.value = (await messageSW(active, { type: 'CHECK_FILES' })) === true;
}

/** Reloads this tab into the new build. Other tabs play on, and are offered the same. */
export function applyUpdate(): void {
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
  if (registration?.waiting && registration.active) updateIsReady.value = true;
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

export function startServiceWorker(): void {
  if (!navigator.serviceWorker || import.meta.env.DEV) return;
  let { controller } = navigator.serviceWorker;
  // This page came from the worker's own build, so no earlier one is needed for its sake.
  controller?.postMessage({ type: 'JUST_LOADED' });
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    // Any change but the first install's means that another tab has applied an update.
    if (controller) updateIsReady.value = true;
    controller = navigator.serviceWorker.controller;
  });
  checkIn();
  // iOS looks for an update only when asked.
  document.addEventListener('visibilitychange', () => document.hidden || checkIn());
  addEventListener('online', checkIn);
  setInterval(checkIn, UPDATE_CHECK_MS);
}
