/**
 * One process at a time has a data folder's database open. It leaves a file named after its process
 * and a loopback port that it holds. So a file that outlives its process, or is copied with the
 * folder, locks nothing. The holder need never answer: it may be waiting for this very command.
 * Not `proper-lockfile`, which goes by a lock's age: it would take the folder from a server that is
 * blocked or suspended, and honour the lock of a killed one, or a copy of it, until that is stale.
 */
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, Failure, reasonFor } from './failure.ts';
import type { Channel } from './relay.ts';

const LOCK_NAME = /^lock-(\d+)-(\d+)$/;
const POLL_MS = 100;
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
  channel: Channel;
}

/** What a lock's file holds. */
interface Note {
  folder: string;
  token: string;
  serving?: Serving;
}

type Holder = Note & { pid: number };

/** Takes the folder, or finds the server that has it. Waits for any other holder to finish. */
export async function lockFolder(dataDir: string): Promise<Lock | RunningServer> {
  let mentionAt = Date.now() + MENTION_WAIT_AFTER_MS;
  for (;;) {
    const holders = await findHolders(dataDir);
    for (const { pid, token, serving } of holders) {
      if (serving) return { pid, url: serving.url, channel: { url: serving.relayUrl, token } };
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
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const file = join(dataDir, `lock-${process.pid}-${(server.address() as AddressInfo).port}`);
  const [folder, token] = [identify(dataDir), randomBytes(32).toString('hex')];
  const write = (serving?: Serving): void => {
    try {
      // Whole or not at all, since another process may read it at any moment.
      writeFileSync(`${file}.new`, JSON.stringify({ folder, token, serving } satisfies Note), {
        mode: 0o600,
      });
      renameSync(`${file}.new`, file);
    } catch (error) {
      server.close();
      throw new Failure(`Cannot write in ${dataDir}: ${reasonFor(error)}.`);
    }
  };
  write();
  return {
    file,
    token,
    announce(serving) {
      try {
        write(serving);
      } catch (error) {
        // A server must be able to stop, even if its folder has gone.
        if (serving) throw error;
      }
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

    const note = isRunning(pid) && (await isListening(port)) ? readNote(file) : null;
    if (note?.folder === identify(dataDir)) holders.push({ ...note, pid });
    else forget(file);
  }
  return holders;
}

/** The system takes the connection, however busy the process is. */
async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  const outcome = await once(socket, 'connect').catch(codeOf);
  socket.on('error', () => {}).destroy();
  return outcome !== 'ECONNREFUSED';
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

/** Null if the file has just gone, or is not a lock's. */
function readNote(file: string): Note | null {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || error instanceof SyntaxError) return null;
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
