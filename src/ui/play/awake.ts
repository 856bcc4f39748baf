/** Keeps the screen on, where the browser can. Returns how to stop. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  // The browser lets go whenever the page is hidden.
  const take = (): void => {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => null);
  };
  take();
  document.addEventListener('visibilitychange', take);
  return () => {
    document.removeEventListener('visibilitychange', take);
    lock?.then((held) => held?.release()).catch(() => {});
  };
}
