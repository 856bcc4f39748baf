import { logFailure } from '../log.ts';

const ATTEMPTS = 3;
const FIRST_WAIT_MS = 50;

/**
 * Runs a write that is safe to repeat. D1 retries only reads, and a win that its sender has to
 * send again arrives too late to be server-timed.
 */
export async function retryWrite<T>(write: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await write();
    } catch (error) {
      // More requests would only add to an overload.
      if (attempt === ATTEMPTS || String(error).includes('overloaded')) throw error;
      logFailure('write', error);
      await scheduler.wait(FIRST_WAIT_MS * 2 ** (attempt - 1) * (1 + Math.random()));
    }
  }
}
