import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp } from '../../cli/backup.ts';
import { databaseFile, logFile } from '../../cli/database-file.ts';
import { withLocalDatabase } from '../../cli/local-database.ts';
import { makeFolder, run } from './fixtures.ts';
import { countWins, openSite, query, readSecrets, sendWin } from './sites.ts';

test('a copy made amid writes is consistent, and is served with the same secret', async () => {
  const site = await openSite();
  for (const nth of [0, 1]) await sendWin(site, { nth });
  const target = join(makeFolder(), 'new', 'copy');

  // Each batch rewrites every row, and enough pages that the log keeps starting afresh.
  const result = await withLocalDatabase(site.dataDir, async (db) => {
    const fill = `CREATE TABLE pages AS
      WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 300)
      SELECT 0 AS round, randomblob(3000) AS filler FROM n`;
    await db.prepare(fill).all();
    let isDone = false;
    const copying = run(['backup', target, '--data', site.dataDir]).finally(() => {
      isDone = true;
    });
    while (!isDone) await db.prepare('UPDATE pages SET round = round + 1').all();
    return copying;
  });
  expect(result).toEqual({ code: 0, stdout: expect.stringContaining('with 2 wins'), stderr: '' });
  expect(existsSync(logFile(target))).toBe(false);

  const copy = await openSite(target);
  expect(await query(target, 'SELECT count(*) AS n FROM pages GROUP BY round')).toEqual([
    { n: 300 },
  ]);
  expect(await sendWin(copy, { nth: 2, secret: readSecrets(site.dataDir).trim() })).toBe(200);
  expect([await countWins(site.dataDir), await countWins(target)]).toEqual([2, 3]);
});

test('a stopped site is copied, but over nothing, and not once it is damaged', async () => {
  const site = await openSite();
  await sendWin(site);
  await site.stop();
  expect(await backUp(site.dataDir, makeFolder())).toBe(1);

  const taken = makeFolder({ notes: 'mine' });
  await expect(backUp(site.dataDir, taken)).rejects.toThrow('is not empty');
  await expect(backUp(site.dataDir, site.dataDir)).rejects.toThrow('is not empty');
  await expect(backUp(taken, makeFolder())).rejects.toThrow('no database in');
  expect(readdirSync(taken)).toEqual(['notes']);

  const file = databaseFile(site.dataDir);
  writeFileSync(file, readFileSync(file).fill(0xa5, 16_384, 32_768));
  await expect(backUp(site.dataDir, join(taken, 'copy'))).rejects.toThrow(
    `No backup was made. The database in ${site.dataDir} is damaged`,
  );
  expect(readdirSync(taken)).toEqual(['notes']);
});
