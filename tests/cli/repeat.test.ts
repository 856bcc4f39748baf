import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { dumpD1, restoreD1 } from '../samples/d1.ts';
import { makeFolder, run } from './fixtures.ts';
import { openSite, TICKET_KEY } from './operating.ts';

async function backUp(site) {
  const copy = makeFolder();
  expect(await run(['backup', copy, '--data', site.dataDir])).toMatchObject({ code: 0 });
  return copy;
}

describe('after a restore', { timeout: 180_000 }, () => {
  test('repeat makes the removals and bans again, of wins that are yet to come back too', async () => {
    const site = await openSite();
    const [removed, pardoned] = [await site.win('Ann'), await site.win('Bo')];
    await site.win('Cy');
    await site.win('Di');
    await site.operate('remove', pardoned.seed);
    await site.operate('ban', 'Di');
    const copy = await backUp(site);

    const [later, owned] = [await site.win('Eve'), await site.win('Fay', { key: TICKET_KEY })];
    await site.operate('remove', removed.seed, later.seed, '--forget');
    await site.operate('restore', pardoned.seed);
    await site.operate('ban', 'Cy');
    await site.operate('ban', '--player', owned.player.id);
    await site.operate('unban', 'Di');
    await site.operate('ban', 'Bo', '--dry-run');
    expect(await site.names()).toEqual(['Bo', 'Di']);

    const restored = await openSite({ dataDir: copy });
    expect(await restored.operate('repeat', site.dataDir, '--dry-run')).toContain('Would repeat');
    expect(await restored.names()).toEqual(['Ann', 'Cy']);
    for (const from of [[site.dataDir], [site.dataDir], []]) {
      expect(await restored.operate('repeat', ...from)).toBe(
        'Repeated 2 removals and 2 bans, and the undoing of 2 others.\n',
      );
    }
    for (const { request } of [later, owned]) {
      expect((await restored.api('wins', request)).status).toBe(410);
    }
    expect(await restored.names()).toEqual(['Bo', 'Di']);
    expect(JSON.stringify(await restored.sql('SELECT name FROM wins'))).not.toMatch(/Ann|Eve/);

    await restored.operate('unban', 'Cy');
    await restored.operate('repeat', site.dataDir);
    expect(await restored.names()).toEqual(['Bo', 'Cy', 'Di']);
    expect(await restored.operate('check')).toContain('sound');
  });

  test('repeat --remote knows what was decided from this machine', async () => {
    const site = await openSite({ isRemote: true });
    const { seed } = await site.win('Ann');
    await site.win('Bo');
    await site.operate('remove', seed);
    await site.operate('ban', 'Bo');
    await site.sql('DELETE FROM removals', 'DELETE FROM bans');
    await run(['check', '--repair', '--data', site.dataDir]);
    expect(await site.names()).toEqual(['Ann', 'Bo']);
    await site.operate('repeat');
    expect(await site.names()).toEqual([]);
  });

  test('repeat names a file that is missing, or the line that is damaged, and changes nothing', async () => {
    const site = await openSite();
    await site.win('Ann');
    expect(await site.command('repeat')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/no .*decisions.jsonl/),
    });
    await site.operate('ban', 'Ann');
    const file = join(makeFolder(), 'saved.jsonl');
    const line = readFileSync(join(site.dataDir, 'decisions.jsonl'), 'utf8').trim();
    writeFileSync(file, `\ufeff${line}\r\n\r\n`);
    await site.operate('unban', 'Ann');
    await site.operate('repeat', file);
    appendFileSync(file, '{"at":');
    expect((await site.command('repeat', file)).stderr).toContain(`Line 3 of ${file}`);
    expect(await site.names()).toEqual(['Ann']);
  });

  test('an export loads into a new database as it is, with the longest replay', async () => {
    const site = await openSite({ hold: false });
    const { request } = await site.win('Ann', { ticket: '' });
    const padding = 's u '.repeat((20_000 - request.times.length) >> 1);
    const actions = padding + request.actions;
    let timeMs = 0;
    const times = actions.split(' ').map((_, at) => (timeMs += (at * at) % 331));
    const { seed } = await site.win('Ann', {
      game: 'klondike',
      deal: request.deal,
      actions,
      times,
    });

    const statements = await dumpD1(await backUp(site));
    expect(Math.max(...statements.map((sql) => Buffer.byteLength(sql)))).toBeLessThan(100_000);
    const dataDir = await backUp(await openSite());
    const drops = statements.flatMap((sql) => /^CREATE TABLE "?(\w+)/.exec(sql)?.[1] ?? []);
    await restoreD1(dataDir, [...drops.map((table) => `DROP TABLE ${table}`), ...statements]);
    const loaded = await openSite({ dataDir });
    expect(await loaded.api(`wins/${seed}`)).toMatchObject({ name: 'Ann', actions, times });
  });
});
