// Copies a data folder without locking or changing it, so that its server need not pause.
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SERVED_FILE } from './data-folder.ts';
import type { Database } from './database.ts';
import {
  checkDatabaseFile,
  databaseFile,
  logFile,
  readStart,
  requireDatabase,
} from './database-file.ts';
import { codeOf, Failure, reasonFor } from './failure.ts';
import { makeSecret, SECRETS_FILE } from './secrets-file.ts';
import { Workerd } from './workerd.ts';

const LOG_HEADER_BYTES = 32;
const ATTEMPTS = 50;
const RETRY_MS = 100;

/** Gives the number of wins in the copy. The target gets its database last, and only a sound one. */
export async function backUp(dataDir: string, target: string): Promise<number> {
  requireDatabase(dataDir);
  checkDatabaseFile(dataDir);
  let draft: string | undefined;
  let made: string | undefined;
  try {
    made = mkdirSync(target, { recursive: true, mode: 0o700 });
    if (readdirSync(target).length > 0) {
      throw new Failure(`${target} is not empty. A backup replaces nothing: give a new folder.`);
    }
    draft = mkdtempSync(join(target, 'unfinished-'));
    await copyDatabase(dataDir, draft);
    const wins = await settle(draft, dataDir);
    for (const name of [SECRETS_FILE, SERVED_FILE]) {
      if (existsSync(join(dataDir, name))) copy(join(dataDir, name), join(draft, name));
    }
    const others = readdirSync(draft).filter((name) => name !== 'd1');
    for (const name of [...others, 'd1']) renameSync(join(draft, name), join(target, name));
    made = undefined;
    return wins;
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(`Cannot back up ${dataDir} to ${target}: ${reasonFor(error)}.`);
  } finally {
    if (draft) rmSync(draft, { recursive: true, force: true });
    if (made && readdirSync(target).length === 0) rmdirSync(target);
  }
}

/**
 * SQLite changes the main file only by moving pages there from its log, and keeps them in the log
 * until it starts the log afresh, with a new header. So the main file and then the log make a
 * consistent pair, however torn the first, provided that the header has not changed meanwhile.
 */
async function copyDatabase(from: string, to: string): Promise<void> {
  mkdirSync(dirname(databaseFile(to)), { recursive: true });
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const before = readGeneration(from);
    copy(databaseFile(from), databaseFile(to));
    rmSync(logFile(to), { force: true });
    try {
      copy(logFile(from), logFile(to));
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') throw error;
    }
    if (readGeneration(from) === before) return;
    await sleep(RETRY_MS * Math.random());
  }
  throw new Failure(`The database in ${from} changes too fast to copy. Try when it is quieter.`);
}

/** The log's header or, while there is none, when the main file last changed. */
function readGeneration(dataDir: string): string {
  try {
    const header = readStart(logFile(dataDir), LOG_HEADER_BYTES);
    if (header.length === LOG_HEADER_BYTES) return header.toString('hex');
  } catch (error) {
    if (codeOf((error as Error).cause) !== 'ENOENT') throw error;
  }
  return String(statSync(databaseFile(dataDir), { bigint: true }).mtimeNs);
}

/** Checks every page of the copy, and moves its log into its main file. It is not migrated. */
async function settle(draft: string, dataDir: string): Promise<number> {
  const workerd = new Workerd(draft, makeSecret());
  try {
    await workerd.open(signOut);
    const { results } = await workerd.db.prepare('SELECT count(*) AS wins FROM wins').all();
    return Number(results[0]?.wins);
  } catch (error) {
    // What is wrong with the copy is wrong with the original.
    throw new Failure(`No backup was made. ${reasonFor(error).replaceAll(draft, dataDir)}`);
  } finally {
    await workerd.close();
  }
}

/** Or serving the copy would let in a browser that has since been signed out. */
async function signOut(db: Database): Promise<void> {
  const tables = await db
    .prepare("SELECT 1 FROM sqlite_master WHERE name = 'operator_tokens'")
    .all();
  if (tables.results.length > 0) await db.prepare('DELETE FROM operator_tokens').all();
}

/** The copy is its owner's alone, and writable even if the original is not. */
function copy(from: string, to: string): void {
  copyFileSync(from, to);
  chmodSync(to, 0o600);
}
