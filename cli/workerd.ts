// A workerd on a data folder's database, from checking it to leaving it whole in one file.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Miniflare, SharedOptions, WorkerOptions } from 'miniflare';
import { isDamage } from '../worker/database/damage.ts';
import type { Database } from './database.ts';
import {
  checkDatabaseFile,
  checkWorkerdsFile,
  checkWritable,
  damaged,
  databaseOptions,
  hasDatabase,
  logFile,
  unfinishedFile,
} from './database-file.ts';
import { codeOf, Failure, reasonFor } from './failure.ts';
import { type Channel, closeDatabase, connect, findRelay, relayWorker } from './relay.ts';
import { catchWorkerd, endWithThisProcess } from './workerd-watch.ts';

const LOST_CONNECTION = ['ECONNREFUSED', 'ECONNRESET', 'EPIPE'];
const LOG_WAIT_MS = 10_000;
const LOG_POLL_MS = 10;

export interface Site {
  worker: WorkerOptions;
  onLog: SharedOptions['handleStructuredLogs'];
}

/**
 * A command on a running server never needs it. It is required, since `import` would first scan all
 * of it for its exports, which takes as long again.
 */
function loadMiniflare(): typeof Miniflare {
  return createRequire(import.meta.url)('miniflare').Miniflare;
}

/** Whoever makes one must hold the folder's lock. */
export class Workerd {
  readonly #dataDir: string;
  readonly #channel: Channel;
  #miniflare: Miniflare | undefined;
  /** SQLite's code for what went wrong before the database was found sound. */
  #loggedCode: string | undefined;
  #isSound = false;

  constructor(dataDir: string, token: string) {
    this.#dataDir = dataDir;
    this.#channel = { url: '', token };
  }

  get relayUrl(): string {
    return this.#channel.url;
  }

  get db(): Database {
    return connect(this.#channel, (error) => explain(this.#dataDir, error));
  }

  /** Opens the database, which it makes if there has been none, and runs `prepare` if it is sound. */
  async open(prepare: (db: Database) => Promise<void>, site?: Site): Promise<void> {
    const dataDir = this.#dataDir;
    const isNew = !hasDatabase(dataDir);
    if (isNew) {
      mkdirSync(dirname(unfinishedFile(dataDir)), { recursive: true });
      writeFileSync(unfinishedFile(dataDir), '');
    } else {
      checkDatabaseFile(dataDir);
      checkWorkerdsFile(dataDir);
      checkWritable(dataDir);
    }
    await this.#start(site);
    if (!isNew) await this.#checkPages();
    this.#isSound = true;
    await prepare(this.db);
    if (isNew) rmSync(unfinishedFile(dataDir));
  }

  async #start(site?: Site): Promise<void> {
    const { d1Databases, d1Persist } = databaseOptions(this.#dataDir);
    const workers = [...(site ? [site.worker] : []), relayWorker(this.#channel.token)];
    const options = {
      d1Persist,
      cf: false,
      host: '127.0.0.1',
      port: 0,
      workers: workers.map((worker) => ({ ...worker, d1Databases })),
      handleStructuredLogs: (log: Parameters<NonNullable<Site['onLog']>>[0]) => {
        if (this.#isSound) site?.onLog?.(log);
        else this.#loggedCode ??= /SQLITE_[A-Z]+/.exec(log.message)?.[0];
      },
    };
    const [url, child] = await catchWorkerd(() => {
      this.#miniflare = new (loadMiniflare())(options);
      return findRelay(this.#miniflare);
    });
    this.#channel.url = url;
    if (child) endWithThisProcess(child);
  }

  async siteUrl(): Promise<string> {
    return (await (this.#miniflare as Miniflare).ready).origin;
  }

  /** Miniflare ends workerd with SIGKILL, which would leave the latest wins in the log alone. */
  async close(): Promise<void> {
    await this.#end();
    if (!this.#isSound || !existsSync(logFile(this.#dataDir))) return;
    // Workerd had already gone, or a last request opened the database again.
    try {
      await this.#start();
      await this.db.prepare('SELECT 1 FROM sqlite_master LIMIT 1').all();
    } finally {
      await this.#end();
    }
  }

  async #end(): Promise<void> {
    if (this.#isSound) await closeDatabase(this.#channel).catch(() => {});
    await this.#miniflare?.dispose().catch(() => {});
    this.#miniflare = undefined;
  }

  async #checkPages(): Promise<void> {
    const { db } = this;
    const [pages, tables] = await db
      .batch([
        db.prepare('PRAGMA quick_check(1)'),
        db.prepare("SELECT 1 FROM sqlite_master WHERE name = 'wins'"),
      ])
      .catch(async (error) => Promise.reject(await this.#findCause(error)));
    if (pages?.results[0]?.quick_check !== 'ok') throw explain(this.#dataDir, 'SQLITE_CORRUPT');
    if (tables?.results.length === 0) {
      throw damaged(this.#dataDir, 'it has no tables, as when it is copied without its -wal file');
    }
  }

  /** Workerd calls a database that it cannot open an "internal error", and then logs the cause. */
  async #findCause(error: Error): Promise<Error> {
    if (!error.message.includes('internal error')) return error;
    const giveUpAt = Date.now() + LOG_WAIT_MS;
    while (!this.#loggedCode && Date.now() < giveUpAt) await sleep(LOG_POLL_MS);
    return this.#loggedCode ? explain(this.#dataDir, this.#loggedCode) : error;
  }
}

/** Says what a failed batch means for the operator. */
export function explain(dataDir: string, error: unknown): Failure {
  const reason = reasonFor(error);
  if (isDamage(reason)) return damaged(dataDir, 'some of its pages cannot be read');
  if (LOST_CONNECTION.includes(codeOf(error) ?? '')) {
    return new Failure(`The server on ${dataDir} stopped meanwhile. Run this again.`);
  }
  return new Failure(`Cannot use the database in ${dataDir}: ${reason}`);
}
