// A data folder's database as files: where they are, and what can be told without opening them.
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readdirSync,
  readSync,
  statSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Failure, reasonFor } from './failure.ts';

/** Names the database's file. Not wrangler.toml's id, which changes with a first deploy. */
const DATABASE_ID = 'solitaire-th';
/** Where Miniflare keeps a database of that id. */
const FILE =
  'd1/miniflare-D1DatabaseObject/9de69d03820694b4d7584b76fa4fb71b952258dacbf447502f3da5ba290b2e2c.sqlite';
const SQLITE_HEADER = 'SQLite format 3\0';
const ANY_WRITE_BIT = 0o222;

/** Miniflare's options for the database in a data folder. */
export function databaseOptions(dataDir: string) {
  return { d1Databases: { DB: DATABASE_ID }, d1Persist: resolve(dataDir, 'd1') };
}

export function databaseFile(dataDir: string): string {
  return join(dataDir, FILE);
}

/** SQLite's write-ahead log, which has the latest changes while the database is open. */
export function logFile(dataDir: string): string {
  return `${databaseFile(dataDir)}-wal`;
}

/** Is there while a database is first made, so that an interrupted start is not taken for damage. */
export function unfinishedFile(dataDir: string): string {
  return join(dataDir, 'd1', 'unfinished');
}

/** Whether the folder has had a database, whatever has become of it. */
export function hasDatabase(dataDir: string): boolean {
  return existsSync(dirname(databaseFile(dataDir))) && !existsSync(unfinishedFile(dataDir));
}

export function requireDatabase(dataDir: string): void {
  if (hasDatabase(dataDir)) return;
  throw new Failure(`There is no database in ${dataDir}. Give the folder that serve uses.`);
}

export function damaged(dataDir: string, how: string): Failure {
  return new Failure(
    `The database in ${dataDir} is damaged: ${how}. Serve a backup instead, or move ` +
      `${join(dataDir, 'd1')} away to start again with empty tables.`,
  );
}

/** SQLite would take a missing or empty file for a new database, and delete the log beside it. */
export function checkDatabaseFile(dataDir: string): void {
  const file = databaseFile(dataDir);
  if (!existsSync(file)) throw damaged(dataDir, `${file} is missing`);
  const start = readStart(file, SQLITE_HEADER.length).toString('latin1');
  if (start === '') throw damaged(dataDir, `${file} is empty`);
  if (start !== SQLITE_HEADER) throw damaged(dataDir, `${file} is not an SQLite file`);
}

/** Workerd keeps a database of its own beside the site's, and cannot start if that is garbage. */
export function checkWorkerdsFile(dataDir: string): void {
  const file = join(dirname(databaseFile(dataDir)), 'metadata.sqlite');
  const start = existsSync(file) ? readStart(file, SQLITE_HEADER.length).toString('latin1') : '';
  if (start === '' || start === SQLITE_HEADER) return;
  throw new Failure(`${file} is damaged. It holds none of the site's data, so delete it.`);
}

export function checkWritable(dataDir: string): void {
  const folder = dirname(databaseFile(dataDir));
  let path = folder;
  try {
    for (path of [folder, ...readdirSync(folder).map((name) => join(folder, name))]) {
      accessSync(path, constants.R_OK | constants.W_OK);
      // The superuser could write all the same, but somebody meant it to be left alone.
      if (!(statSync(path).mode & ANY_WRITE_BIT)) throw new Error('it is read-only');
    }
  } catch (error) {
    throw new Failure(
      `Cannot write to the database at ${path}: ${reasonFor(error)}. Make it writable for this user.`,
    );
  }
}

/** A file's first bytes, or as many as it has. */
export function readStart(file: string, length: number): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'r');
    const bytes = Buffer.alloc(length);
    return bytes.subarray(0, readSync(descriptor, bytes));
  } catch (error) {
    throw new Failure(`Cannot read ${file}: ${reasonFor(error)}.`, { cause: error });
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
