/**
 * One process at a time has a data folder's database open. It leaves a file named after its process
 * and a loopback port, and says on that port what it is doing. So a file that outlives its process,
 * or is copied with the folder, locks nothing.
 */
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, Failure, reasonFor } from './failure.ts';
import type { Channel } from './relay.ts';

const LOCK_NAME = /^lock-(\d+)-(\d+)$/;
const POLL_MS = 100;
const ANSWER_WITHIN_MS = 30_000;
const MENTION_WAIT_AFTER_MS = 3_000;

export interface Lock {
  /** Only those who can read the lock's file know it. */
  token: string;
  /** Tells others that a server is here, or with nothing, that they should wait. */
  announce(serving?: Serving): void;
  release(): void;
}

interface Serving {
  url: string;
  relayUrl: string;
}

export interface RunningServer {
  pid: number;
  url: string;
  openChannel(): Channel;
}

interface Holder {
  pid: number;
  file: string;
  serving?: Serving;
}

/** Takes the folder, or finds the server that has it. Waits for any other holder to finish. */
export async function lockFolder(dataDir: string): Promise<Lock | RunningServer> {
  let mentionAt = Date.now() + MENTION_WAIT_AFTER_MS;
  for (;;) {
    const holders = await findHolders(dataDir);
    for (const { pid, file, serving } of holders) {
      if (!serving) continue;
      const openChannel = (): Channel => ({ url: serving.relayUrl, token: readToken(file) });
      return { pid, url: serving.url, openChannel };
    }

    if (holders.length === 0) {
      // Of two that claim it at once, at least one sees the other, and gives way.
      const lock = await claim(dataDir);
      const rivals = await findHolders(dataDir, lock.file).catch((error) => {
        lock.release();
        throw error;
      });
      if (rivals.length === 0) return lock;
      lock.release();
    } else if (Date.now() > mentionAt) {
      console.error(`Waiting for process ${holders[0]?.pid}, which is using ${dataDir}.`);
      mentionAt = Infinity;
    }
    await sleep(POLL_MS * (0.5 + Math.random()));
  }
}

async function claim(dataDir: string): Promise<Lock & { file: string }> {
  const folder = identify(dataDir);
  let serving: Serving | undefined;
  const server = createServer((_, response) => {
    response.setHeader('Connection', 'close').end(JSON.stringify({ folder, serving }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const file = join(dataDir, `lock-${process.pid}-${(server.address() as AddressInfo).port}`);
  const token = randomBytes(32).toString('hex');
  try {
    writeFileSync(file, token, { mode: 0o600 });
  } catch (error) {
    server.close();
    throw new Failure(`Cannot write in ${dataDir}: ${reasonFor(error)}.`);
  }
  return {
    file,
    token,
    announce(now) {
      serving = now;
    },
    release() {
      server.close();
      forget(file);
    },
  };
}

async function findHolders(dataDir: string, ownFile?: string): Promise<Holder[]> {
  const holders: Holder[] = [];
  for (const name of listFolder(dataDir)) {
    const [, pid, port] = LOCK_NAME.exec(name)?.map(Number) ?? [];
    const file = join(dataDir, name);
    if (!pid || !port || file === ownFile) continue;

    const answer = isRunning(pid) ? await ask(port) : null;
    if (answer === 'silent') {
      throw new Failure(
        `Process ${pid} has ${dataDir} open and does not answer. Resume it or end it. ` +
          `If it is some other program, delete ${file}.`,
      );
    }
    if (answer?.folder === identify(dataDir)) holders.push({ pid, file, serving: answer.serving });
    else forget(file);
  }
  return holders;
}

async function ask(port: number): Promise<{ folder: string; serving?: Serving } | 'silent' | null> {
  const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
  try {
    const response = await fetch(`http://127.0.0.1:${port}`, { signal, redirect: 'error' });
    return JSON.parse(await response.text());
  } catch {
    return signal.aborted ? 'silent' : null;
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** The same by whatever path the folder is reached, and different for a copy. */
function identify(dataDir: string): string {
  const { dev, ino } = statSync(dataDir, { bigint: true });
  return `${dev}:${ino}`;
}

function listFolder(dataDir: string): string[] {
  try {
    return readdirSync(dataDir);
  } catch (error) {
    throw new Failure(`Cannot read ${dataDir}: ${reasonFor(error)}.`);
  }
}

function readToken(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    throw new Failure(`Cannot read ${file}: ${reasonFor(error)}. Run this as the server's user.`);
  }
}

function forget(file: string): void {
  try {
    rmSync(file, { force: true });
  } catch {
    // With nobody to answer for it, it locks nothing.
  }
}
