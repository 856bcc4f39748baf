/**
 * Under `ulimit -v`, glibc sets 64 MB of addresses aside for each of Node's threads. Of 1 GB that
 * leaves so little that any long input aborts. It can be told otherwise only as a process starts.
 */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const LIMITS_FILE = '/proc/self/limits';

export function wastesAddressSpace(): boolean {
  if (process.env.MALLOC_ARENA_MAX || !existsSync(LIMITS_FILE)) return false;
  return /^Max address space +\d/m.test(readFileSync(LIMITS_FILE, 'utf8'));
}

/** Runs this very command again without the waste, and ends as that does. */
export function rerunWithOneArena(): void {
  const { status, signal, error } = spawnSync(
    process.execPath,
    [...process.execArgv, ...process.argv.slice(1)],
    { stdio: 'inherit', env: { ...process.env, MALLOC_ARENA_MAX: '1' } },
  );
  if (error) throw error;
  if (signal) process.kill(process.pid, signal);
  process.exitCode = status ?? 1;
}
