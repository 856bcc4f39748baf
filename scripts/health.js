// Watches a deployed site's health route, which a new version takes a while to reach.
import { setTimeout as sleep } from 'node:timers/promises';

const WAIT_MS = 60_000;
const POLL_MS = 2_000;
const REPLY_WITHIN_MS = 10_000;

/**
 * The route's reply, or a `problem` that ends a sentence if there was none.
 * @typedef {{ ok?: boolean, version?: string, failing?: string, problem?: string }} Health
 */

/**
 * Gives the first reply that is awaited or, when the time is up, the last.
 * @param {string} url
 * @param {(health: Health) => boolean} isAwaited
 */
export async function awaitHealth(url, isAwaited, { waitMs = WAIT_MS, pollMs = POLL_MS } = {}) {
  console.log(`\nAsking ${url}/api/health for the new version…`);
  const giveUpAt = Date.now() + waitMs;
  for (;;) {
    const health = await readHealth(url);
    if (isAwaited(health) || Date.now() >= giveUpAt) return health;
    await sleep(pollMs);
  }
}

/**
 * @param {string} url
 * @returns {Promise<Health>}
 */
async function readHealth(url) {
  try {
    const signal = AbortSignal.timeout(REPLY_WITHIN_MS);
    const response = await fetch(`${url}/api/health`, { signal });
    const reply = Object(await response.json().catch(() => null));
    const isOurs = reply.ok || reply.error?.code === 'unavailable';
    return isOurs ? reply : { problem: `answers ${response.status}, and not as this site does` };
  } catch (error) {
    const { cause, message } = /** @type {Error} */ (error);
    return { problem: `cannot be reached (${Object(cause).code ?? message})` };
  }
}
