const MINUTE_MS = 60_000;
const FIRST_RETRY_MS = 2_000;
const LONGEST_RETRY_MS = 30 * MINUTE_MS;
/** One request is earned back this often: 120 a day, which with the allowance stays under 200. */
const EARNED_EVERY_MS = 12 * MINUTE_MS;
/** How many requests may come to nothing before the timer has to wait for more to be earned. */
const ALLOWANCE = 45;
/** However much the player's own presses have spent, the timer waits for no more than this many. */
const MOST_OWED = 5;

/**
 * How long to wait before the queue is tried unasked. The wait doubles, and since any new hope starts
 * it again, it also keeps to an allowance of requests that come to nothing.
 */
export class RetryPlan {
  private retryMs = FIRST_RETRY_MS;
  private left = ALLOWANCE;
  private countedAtMs = performance.now();

  /** Something has changed that may let a send through. */
  restart(): void {
    this.retryMs = FIRST_RETRY_MS;
  }

  canAfford(requests: number): boolean {
    return this.balance() >= requests;
  }

  spend(requests: number): void {
    // With no network, they reached nobody.
    if (navigator.onLine !== false) this.left = Math.max(this.balance() - requests, -MOST_OWED);
  }

  /** A try that got a win through is followed up at once, whatever has been spent. */
  nextWaitMs(gotThrough: boolean): number {
    if (gotThrough) this.restart();
    const owedMs = gotThrough ? 0 : -this.balance() * EARNED_EVERY_MS;
    const waitMs = Math.max(this.retryMs, owedMs);
    this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
    return waitMs;
  }

  private balance(): number {
    const nowMs = performance.now();
    this.left = Math.min(this.left + (nowMs - this.countedAtMs) / EARNED_EVERY_MS, ALLOWANCE);
    this.countedAtMs = nowMs;
    return this.left;
  }
}
