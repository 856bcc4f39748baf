import { once } from 'node:events';
import { chmodSync, cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { databaseFile, logFile, unfinishedFile } from '../../cli/database-file.ts';
import { startServer } from '../../cli/server.ts';
import { makeFolder, run } from './fixtures.ts';
import { countWins, openSite, sendWin, serve } from './sites.ts';

const PAGE = 4096;

test.each([
  ['a signal', (child) => child.kill('SIGTERM')],
  ['Ctrl+C, which reaches workerd too', (child) => process.kill(-child.pid, 'SIGINT')],
])('after a stop by %s, the .sqlite file alone has every win', async (_, stop) => {
  const site = await serve(makeFolder(), [], { detached: true });
  for (const nth of [0, 1, 2]) await sendWin(site, { nth });
  stop(site.child);
  expect(await once(site.child, 'exit')).toEqual([0, null]);

  const copy = makeFolder();
  cpSync(databaseFile(site.dataDir), databaseFile(copy));
  expect(await countWins(copy)).toBe(3);
});

describe('a database that', () => {
  const sound = makeFolder();
  beforeAll(async () => {
    const server = await startServer({ port: 0, dataDir: sound, assetsDir: makeFolder() });
    await sendWin({ ...server, dataDir: sound });
    await server.stop();
  });

  const overwrite = (from, to) => (file) =>
    writeFileSync(file, readFileSync(file).fill(0xa5, from, to));

  test.each([
    ['is cut to nothing', (file) => truncateSync(file), 'is empty'],
    ['is garbage', overwrite(0), 'not an SQLite file'],
    ['has a damaged schema', overwrite(100, PAGE), 'pages cannot be read'],
    ['has damaged pages', overwrite(4 * PAGE, 8 * PAGE), 'pages cannot be read'],
    ['is read-only', (file) => chmodSync(file, 0o444), 'Make it writable'],
  ])('%s is refused, and left as it is', async (_, spoil, reason) => {
    const dataDir = makeFolder();
    cpSync(sound, dataDir, { recursive: true });
    spoil(databaseFile(dataDir));
    const before = readFileSync(databaseFile(dataDir));

    await expect(openSite(dataDir)).rejects.toThrow(reason);
    expect(readFileSync(databaseFile(dataDir)).equals(before)).toBe(true);
  });

  test('workerd cannot open gets one line from serve, and the same from a command', async () => {
    const dataDir = makeFolder();
    cpSync(sound, dataDir, { recursive: true });
    truncateSync(databaseFile(dataDir), 3 * PAGE);
    const { code, stdout, stderr } = await run(['serve', '--port', '0', '--data', dataDir]);
    expect([code, stdout]).toEqual([1, '']);
    expect(stderr.trim().split('\n')).toEqual([expect.stringContaining('is damaged')]);
    await expect(countWins(dataDir)).rejects.toThrow('is damaged');
  });

  test('has garbage beside it names that file, and opens without it', async () => {
    const dataDir = makeFolder();
    cpSync(sound, dataDir, { recursive: true });
    const file = join(dirname(databaseFile(dataDir)), 'metadata.sqlite');
    overwrite(0)(file);
    await expect(countWins(dataDir)).rejects.toThrow(`${file} is damaged`);
    rmSync(file);
    expect(await countWins(dataDir)).toBe(1);
  });

  test('has gone is not made again, and its log is kept', async () => {
    const dataDir = makeFolder();
    cpSync(sound, dataDir, { recursive: true });
    rmSync(databaseFile(dataDir));
    writeFileSync(logFile(dataDir), 'the latest wins');
    await expect(openSite(dataDir)).rejects.toThrow('is missing');
    expect(readFileSync(logFile(dataDir), 'utf8')).toBe('the latest wins');
  });

  test('was copied without its log is not taken for a new one', async () => {
    const site = await openSite();
    const copy = makeFolder();
    cpSync(databaseFile(site.dataDir), databaseFile(copy));
    await expect(countWins(copy)).rejects.toThrow('has no tables');
  });

  test('a first start had only begun is finished', async () => {
    const dataDir = makeFolder();
    cpSync(sound, dataDir, { recursive: true });
    truncateSync(databaseFile(dataDir));
    writeFileSync(unfinishedFile(dataDir), '');
    expect(await sendWin(await openSite(dataDir))).toBe(200);
  });
});
