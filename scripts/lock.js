import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { inCheckout } from './root.js';

const LOCK_FILE = inCheckout('dist/.lock');
const POLL_MS = 50;
/** Longer than any install or build, for a dead owner whose process id has been used again. */
const ABANDONED_AFTER_MS = 15 * 60_000;

/**
 * Runs `job` while no other process is installing or building in this checkout.
 * @param {() => void} job
 */
export async function withLock(job) {
  // The job's own children share its lock, or a build run by `npm ci` would wait for ever.
  if (process.env.SOLITAIRE_TH_LOCK === LOCK_FILE) return job();

  mkdirSync(inCheckout('dist'), { recursive: true });
  while (!takeLock()) {
    if (isAbandoned()) rmSync(LOCK_FILE, { force: true });
    else await sleep(POLL_MS);
  }
  try {
    process.env.SOLITAIRE_TH_LOCK = LOCK_FILE;
    job();
  } finally {
    delete process.env.SOLITAIRE_TH_LOCK;
    rmSync(LOCK_FILE, { force: true });
  }
}

function takeLock() {
  try {
    writeFileSync(LOCK_FILE, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
}

function isAbandoned() {
  try {
    if (Date.now() - statSync(LOCK_FILE).mtimeMs > ABANDONED_AFTER_MS) return true;
    const owner = readFileSync(LOCK_FILE, 'utf8');
    // Signal 0 only asks whether the process exists.
    if (owner) process.kill(Number(owner), 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

/** @param {unknown} error */
function codeOf(error) {
  return /** @type {NodeJS.ErrnoException} */ (error).code;
}
