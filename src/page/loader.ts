import type { Loader } from '../ui/loading/loader.ts';
import type { LoadingNotice } from './loading-notice.ts';

const FIRST_RETRY_MS = 1_000;
const LONGEST_RETRY_MS = 30_000;
const LATE_MS = 3_000;

interface Wait {
  state: 'early' | 'late' | 'failed';
}

/** After a while, or sooner if the network comes back or the player presses something. */
function chanceToRetry(waitMs: number): Promise<unknown> {
  const waiting = new AbortController();
  return new Promise((resolve) => {
    setTimeout(resolve, waitMs);
    for (const type of ['online', 'click'])
      addEventListener(type, resolve, { signal: waiting.signal });
  }).finally(() => waiting.abort());
}

export class PageLoader implements Loader {
  private readonly waits = new Set<Wait>();

  constructor(private readonly notice: LoadingNotice) {}

  async need<T>(attempt: () => Promise<T>): Promise<T> {
    const wait: Wait = { state: 'early' };
    const mark = (state: Wait['state']): void => {
      if (wait.state !== 'failed') wait.state = state;
      this.tell();
    };
    this.waits.add(wait);
    const timer = setTimeout(() => mark('late'), LATE_MS);
    const loaded = await this.want(attempt, () => mark('failed'));
    clearTimeout(timer);
    this.waits.delete(wait);
    this.tell();
    return loaded;
  }

  async want<T>(attempt: () => Promise<T>, onFailure?: () => void): Promise<T> {
    for (let waitMs = FIRST_RETRY_MS; ; waitMs *= 2) {
      try {
        return await attempt();
      } catch (error) {
        console.warn(error);
        onFailure?.();
        await chanceToRetry(Math.min(waitMs, LONGEST_RETRY_MS));
      }
    }
  }

  endWaits(): void {
    this.waits.clear();
    this.tell();
  }

  private tell(): void {
    const states = [...this.waits].map(({ state }) => state);
    if (states.includes('failed')) this.notice.show('failed');
    else if (states.includes('late')) this.notice.show('late');
    else this.notice.hide();
  }
}
