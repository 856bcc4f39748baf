// Miniflare runs workerd as a child, but neither notices its death nor ends it when killed itself.
import { type ChildProcess, spawn } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';

/** Runs `start`, and gives its result with the workerd that it left running. */
export async function catchWorkerd<T>(start: () => Promise<T>): Promise<[T, ChildProcess?]> {
  const children: ChildProcess[] = [];
  const note = (message: unknown): void => {
    children.push((message as { process: ChildProcess }).process);
  };
  subscribe('child_process', note);
  const result = await start().finally(() => unsubscribe('child_process', note));
  return [result, children.findLast(({ spawnfile }) => spawnfile.includes('workerd'))];
}

/** Ends `child` with this process, however that ends. Windows does so by itself. */
export function endWithThisProcess(child: ChildProcess): void {
  if (process.platform === 'win32') return;
  // Nothing is ever written to the shell, so `read` returns only when this process has gone.
  const watchdog = spawn('/bin/sh', ['-c', 'read _; kill -KILL "$0"', String(child.pid)], {
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // Serving matters more than tidying up after it.
  watchdog.on('error', () => {});
  // Its number may be given to another process.
  child.once('exit', () => watchdog.kill('SIGKILL'));
}
