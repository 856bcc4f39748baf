import { describe, expect, test } from 'vitest';
import { weekOf } from '../../src/protocol/periods.ts';
import { REBUILD_GAME } from '../../worker/database/operator/check.ts';
import released from '../samples/1/d1.json';
import { restoreD1 } from '../samples/d1.ts';
import { makeFolder, run } from './fixtures.ts';
import { openSite, TICKET_KEY } from './operating.ts';

const DAY_MS = 86_400_000;
const NO_ID = '0'.repeat(32);

describe.each([false, true])('with remote: %s', { timeout: 180_000 }, (isRemote) => {
  test('a flood goes in one command and comes back in one, and the site answers', async () => {
    const site = await openSite({ isRemote });
    await site.win('Spam fan');
    const since = Date.now() + 60_000;
    await site.sql(
      `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers LIMIT 1000)
       INSERT INTO wins
         (seed, game, time_ms, won_at, arrived_at, timing, moves, undos, name, owner, country, replay)
       SELECT printf('%032x', n), 'klondike', 30000 + n, ${since}, ${since}, 'server', 1, 0,
         'Spam ' || n, 'spam ' || n, 'TH', CAST('1' AS BLOB)
       FROM numbers`,
      ...REBUILD_GAME.map((sql) => sql.replaceAll('@game', "'klondike'")),
    );
    const total = async () => (await site.api('tables/klondike?name=')).total;

    const search = ['--match', 'SPAM', '--since', new Date(since).toISOString()];
    const removing = site.operate('remove', ...search);
    let isDone = false;
    void removing.finally(() => (isDone = true));
    const { request } = await site.win('Ann');
    while (!isDone) expect((await site.api('wins', request)).status).toBe(200);
    expect(await site.names()).toEqual(['Ann', 'Spam fan']);

    await site.operate('restore', ...(await removing).match(/[\da-f]{32}/g));
    expect(await total()).toBe(1_002);
    expect(await site.operate('check')).toContain('sound');
  });
});

describe('the operator', { timeout: 180_000 }, () => {
  test('changes nothing by a dry run, or by a list with an unknown id', async () => {
    const site = await openSite();
    const { seed, player } = await site.win('Ann', { key: TICKET_KEY });
    await site.win('Bo');
    for (const args of [
      ['remove', seed],
      ['remove', '--match', 'ann'],
      ['ban', 'ann'],
      ['ban', '--player', player.id],
    ]) {
      expect(await site.operate(...args, '--dry-run')).toMatch(/^Would .*(by Ann|1 win)/);
    }
    expect(await site.operate('remove', '--match', '%')).toBe('Removed 0 wins in all.\n');
    expect(await site.command('remove', seed, NO_ID)).toMatchObject({ code: 1, stdout: '' });
    expect(await site.command('ban', '--player', '0'.repeat(16))).toMatchObject({ code: 1 });
    expect(await site.names()).toEqual(['Ann', 'Bo']);
  });

  test('undoes a ban exactly, and bans one player but not their namesake', async () => {
    const site = await openSite();
    const [removed, owned] = [await site.win('Ann'), await site.win('Ann', { key: TICKET_KEY })];
    await site.operate('remove', removed.seed);
    await site.operate('ban', 'ANN');
    expect(await site.operate('restore', owned.seed)).toContain('returns with unban');
    expect(await site.operate('unban', 'ann')).toContain(`need restore:\n${removed.seed}`);
    expect(await site.names()).toEqual(['Ann']);

    await site.operate('restore', removed.seed);
    await site.operate('ban', '--player', owned.player.id);
    expect(await site.api('players', { key: TICKET_KEY, name: 'Bo', country: 'TH' })).toMatchObject(
      { status: 410 },
    );
    expect((await site.win('Cy', { key: TICKET_KEY })).status).toBe(410);
    expect((await site.api('tables/klondike?name=')).entries).toMatchObject([
      { seed: removed.seed },
    ]);
    await site.operate('unban', '--player', owned.player.id);
    expect(await site.names()).toEqual(['Ann', 'Ann']);
  });

  test.each([
    ['unban', 'restore'],
    ['restore', 'unban'],
  ])('brings back what the first release banned, by %s and then %s', async (...order) => {
    const site = await openSite();
    const { seed } = await site.win('Ann');
    await site.operate('remove', seed);
    await site.sql(`INSERT INTO bans VALUES ('ann')`);
    for (const step of order) {
      expect(await site.names()).toEqual([]);
      await site.operate(step, step === 'unban' ? 'Ann' : seed);
    }
    expect(await site.names()).toEqual(['Ann']);
  });

  test('forgets a name on request, and says where it is still stored', async () => {
    const site = await openSite();
    const [first] = [await site.win('Ann Lee'), await site.win('Ann Lee', { key: TICKET_KEY })];
    await site.win('ANN LEE');
    const stored = async () =>
      JSON.stringify(await site.sql('SELECT name, owner FROM wins', 'SELECT * FROM players'));

    expect(await site.operate('remove', first.seed, '--forget')).toBe(
      `Removed the klondike win ${first.seed} by Ann Lee, and forgot its name.\n` +
        'The name is still stored for 1 other win. --match finds them.\n',
    );
    await site.operate('remove', '--match', 'ann');
    await site.operate('remove', '--match', 'ann', '--forget', '--dry-run');
    expect(await stored()).toMatch(/ann lee/i);
    expect(await site.operate('remove', '--match', 'ann', '--forget')).toMatch(/2 wins in all.\n$/);
    expect(await stored()).not.toMatch(/ann lee/i);
    expect(await site.operate('check')).toContain('sound');
  });

  test('finds and repairs each way in which a table can stray from the wins', async () => {
    const site = await openSite();
    for (const name of ['Ann', 'Bo', 'Cy']) await site.win(name);
    const tables = () =>
      Promise.all(['', 'week'].map((p) => site.api(`tables/klondike?name=&period=${p}`)));
    const before = await tables();
    for (const damage of [
      `DELETE FROM entries WHERE owner = 'ann' AND period GLOB 'w*'`,
      `UPDATE counts SET children = '{' WHERE node = -1`,
      `UPDATE counts SET children = '{"7":1}' WHERE node != -1`,
    ]) {
      await site.sql(damage);
      expect(await site.command('check', '--repair', '--dry-run'), damage).toMatchObject({
        code: 1,
      });
      expect(await site.operate('check', '--repair')).toContain('made again');
      expect(await tables()).toEqual(before);
    }
    await site.sql(`DELETE FROM wins WHERE name = 'Bo'`);
    expect(await site.command('check')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('klondike'),
    });
  });

  test('finds the first release’s database sound', async () => {
    const dataDir = makeFolder();
    await restoreD1(dataDir, released);
    expect(await run(['check', '--data', dataDir])).toMatchObject({ code: 0 });
  });

  test('prunes old weeks and unnamed wins, and loses nothing that had a name', async () => {
    const site = await openSite();
    const wonAt = Date.now() - 40 * DAY_MS;
    const [old, unnamed, withdrawn] = [
      await site.win('Old', { wonAt }),
      await site.win(null, { wonAt }),
      await site.win('Gone', { wonAt, naming: 1 }),
    ];
    await site.win('Admin', { wonAt });
    await site.api('wins', { ...withdrawn.request, player: undefined, withdraw: true, naming: 2 });
    await site.sql('UPDATE wins SET arrived_at = won_at');
    await site.operate('check', '--repair');
    await site.win('New');
    await site.win(null);
    const oldWeek = () => site.api(`tables/klondike?name=&period=${weekOf(wonAt)}`);

    const what = '1 unnamed win and 1 weekly or daily table';
    expect(await site.operate('prune', '--days', '30', '--dry-run')).toContain(
      `Would drop ${what}`,
    );
    expect(await oldWeek()).toMatchObject({ total: 1 });
    expect(await site.operate('prune', '--days', '30')).toContain(`Dropped ${what}`);
    await site.operate('prune', '--days', '300');

    await site.api('wins', { ...old.request, player: { name: 'Older', country: 'SE' } });
    await site.api('wins', withdrawn.request);
    await site.api('wins', { ...unnamed.request, player: { name: 'Late', country: 'TH' } });
    expect(await oldWeek()).toMatchObject({ total: 0, pruned: true });
    expect([await site.names(), await site.names('period=week')]).toEqual([
      ['Late', 'New', 'Older'],
      ['New'],
    ]);
    expect(await site.operate('check')).toContain('sound');
  });
});

test.each([
  [['remove']],
  [['remove', NO_ID, '--match', 'a']],
  [['remove', '--match', ' ']],
  [['remove', '--since', 'noon']],
  [['approve']],
  [['repeat', 'one', 'two']],
  [['unban', 'Ann', '--player', '0'.repeat(16)]],
  [['prune']],
  [['prune', '--days', '1.5']],
  [['floor', 'golf', 'soon']],
  [['words', 'add']],
])('%j is a usage error', async (args) => {
  expect(await run([...args, '--data', '.'])).toMatchObject({ code: 2, stdout: '' });
});
