import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { lockFolder } from '../../cli/folder-lock.ts';
import { withLocalDatabase } from '../../cli/local-database.ts';
import { makeFolder, run } from './fixtures.ts';
import { countWins, openSite, query, sendWin, serve } from './sites.ts';

const locksIn = (dataDir) => readdirSync(dataDir).filter((name) => name.startsWith('lock-'));

test('a second server is refused by any path to the folder, but not on a copy', async () => {
  const site = await openSite(join(makeFolder(), 'long '.repeat(30), 'ข้อมูล'));
  const link = join(makeFolder(), 'link');
  symlinkSync(site.dataDir, link);
  expect(await run(['serve', '--port', '0', '--data', link])).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(`already being served at ${site.url}`),
  });

  const copy = makeFolder();
  cpSync(site.dataDir, copy, { recursive: true });
  expect(await sendWin(await openSite(copy))).toBe(200);
  expect([await countWins(site.dataDir), await countWins(copy)]).toEqual([0, 1]);
});

test('a program that runs the server can wait for a command on its folder', async () => {
  const { dataDir } = await openSite(makeFolder());
  const args = ['dist/cli/main.js', 'ban', 'Ann', '--data', dataDir];
  expect(String(execFileSync(process.execPath, args, { timeout: 50_000 }))).toContain('Banned Ann');
});

test('a killed server locks nothing, and has lost nothing', async () => {
  const killed = await serve(makeFolder());
  await sendWin(killed);
  killed.child.kill('SIGKILL');
  await once(killed.child, 'exit');

  const site = await openSite(killed.dataDir);
  expect(await countWins(site.dataDir)).toBe(1);
  await site.stop();
  expect(locksIn(site.dataDir)).toEqual([]);
});

test('of many that want a folder at once, one has it at a time', async () => {
  const dataDir = makeFolder();
  const held = await Promise.all(
    Array.from({ length: 6 }, async () => {
      const lock = await lockFolder(dataDir);
      const company = readdirSync(dataDir).includes('taken') ? 'shared' : 'alone';
      writeFileSync(join(dataDir, 'taken'), '');
      await sleep(20);
      rmSync(join(dataDir, 'taken'), { force: true });
      lock.release();
      return company;
    }),
  );
  expect(held).toEqual(Array(6).fill('alone'));
});

test('commands and a server that start together all get their turn', async () => {
  const { dataDir, stop } = await openSite();
  await query(dataDir, 'CREATE TABLE turns (nth)');
  await stop();
  const insert = () => query(dataDir, 'INSERT INTO turns VALUES (1)');
  await Promise.all([insert(), openSite(dataDir), insert()]);
  expect(await query(dataDir, 'SELECT * FROM turns')).toHaveLength(2);
});

test('a long batch costs a running server no win, and a failed one changes nothing', async () => {
  const site = await openSite();
  const fill = `CREATE TABLE filler AS
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000000) SELECT i FROM n`;
  await withLocalDatabase(site.dataDir, async (db) => {
    let isDone = false;
    const batch = db.batch([db.prepare(fill), db.prepare('DROP TABLE filler')]).finally(() => {
      isDone = true;
    });
    do expect(await sendWin(site)).toBe(200);
    while (!isDone);
    await batch;

    const failing = db.batch([db.prepare('DELETE FROM wins'), db.prepare('SELECT nonsense')]);
    await expect(failing).rejects.toThrow('no such column');
  });
  expect(await countWins(site.dataDir)).toBe(1);
});

test('statements need the token, and the site’s port takes none even with it', async () => {
  const site = await openSite();
  const { url, token } = (await lockFolder(site.dataDir)).channel;
  const body = JSON.stringify([{ sql: 'SELECT 1', values: [] }]);
  const post = async (to, headers) => (await fetch(to, { method: 'POST', body, headers })).status;
  expect(await post(url, { Authorization: token })).toBe(200);
  expect(await post(url, {})).toBe(403);
  expect(await post(site.url, { Authorization: token, 'MF-Route-Override': 'relay' })).toBe(405);
});
