/** Keeps the screen on, where the browser can. Returns how to stop. */
export function stayAwake(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let lock: WakeLockSentinel | null = null;
  let isAsking = false;

  async function take(): Promise<void> {
    if (document.hidden || isAsking || lock?.released === false || !navigator.wakeLock) return;
    isAsking = true;
    lock = await navigator.wakeLock.request('screen').catch(() => null);
    isAsking = false;
    if (signal.aborted) release();
  }

  function release(): void {
    lock?.release().catch(() => {});
  }

  void take();
  // The browser lets go whenever the page is hidden, and WebKit grants a lock only after a press.
  for (const type of ['visibilitychange', 'pointerup', 'keydown']) {
    document.addEventListener(type, () => void take(), { signal });
  }
  return () => {
    listening.abort();
    release();
  };
}
