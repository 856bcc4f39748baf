import { describe, expect, test } from 'vitest';
import { makeFolder, run } from './fixtures.ts';
import { openSite, TICKET_KEY } from './operating.ts';

describe.each([false, true])('remote: %s', (isRemote) => {
  test('sign-in prints a link that works once, and sign-out ends every browser and link', async () => {
    const site = await openSite({ isRemote });
    const makeLink = async () => (await site.operate('sign-in', '--url', `${site.url}/me/`)).trim();
    const askedAt = Date.now();
    const [link, unused] = [await makeLink(), await makeLink()];
    expect(link).toMatch(RegExp(`^${site.url}/operator#[\\da-f]{32}$`));
    const [{ results }] = await site.sql('SELECT expires_at AS at FROM operator_tokens');
    const madeInTime = ({ at }) => at - 600_000 >= askedAt && at - 600_000 <= Date.now();
    expect(results.map(madeInTime)).toEqual([true, true]);

    const [page, second] = [await site.openPage(link), await site.openPage(link)];
    expect([(await page('queue')).status, (await second('queue')).status]).toEqual([200, 404]);
    expect(await site.operate('sign-out')).toBe('Signed out 1 browser.\n');
    const late = await site.openPage(unused);
    expect([(await page('queue')).status, (await late('queue')).status]).toEqual([404, 404]);
  });
});

test.each([[], ['--url', 'play.example.com'], ['--url', 'ftp://example.com']])(
  'sign-in needs the site’s address, and not %j',
  async (...args) => {
    const { code, stdout, stderr } = await run(['sign-in', '--data', makeFolder(), ...args]);
    expect([code, stdout]).toEqual([2, '']);
    expect(stderr).toContain("--url takes the site's address");
  },
);

test('what was decided on the page is made again after a restore', async () => {
  const site = await openSite();
  const [removed, pardoned] = [await site.win('Ann'), await site.win('Bo')];
  await site.win('Cy');
  const copy = makeFolder();
  await run(['backup', copy, '--data', site.dataDir]);
  const page = await site.openPage(await site.operate('sign-in', '--url', site.url));
  await page('decisions', { to: 'remove', winId: removed.seed });
  await page('decisions', { to: 'ban', name: 'Cy' });
  await page('decisions', (await page('decisions', { to: 'remove', winId: pardoned.seed })).undo);
  const said = 'Repeated 1 removal and 1 ban, and the undoing of 1 other.\n';

  const restored = await openSite({ dataDir: copy });
  expect(await restored.operate('repeat', site.dataDir)).toBe(said);
  expect(await restored.names()).toEqual(['Bo']);

  // A deployed site is restored in place, so `repeat` runs before that too.
  expect(await site.operate('repeat')).toBe(said);
  expect((await page('queue')).status).toBe(404);
  await site.sql('DELETE FROM decisions', 'DELETE FROM removals', 'DELETE FROM bans');
  await site.operate('check', '--repair');
  expect(await site.operate('repeat')).toBe(said);
  expect(await site.names()).toEqual(['Bo']);
});

test('review lists the held name of a player with no win, and approve --player clears it', async () => {
  const site = await openSite();
  const { id } = await site.api('players', { key: TICKET_KEY, name: 'Admin', country: 'TH' });
  expect(await site.operate('review')).toMatch(RegExp(`${id}  "Admin".*0 wins and 1 name`, 's'));
  expect(await site.operate('approve', '--player', id, '--dry-run')).toContain('Would approve');
  expect((await site.api(`players/${id}`)).name).toBeUndefined();
  await site.operate('approve', '--player', id);
  expect((await site.api(`players/${id}`)).name).toBe('Admin');
  expect(await site.command('approve', '--player', '0'.repeat(16))).toMatchObject({ code: 1 });
});

test('no backup lets a browser in again, and sign-out ends the passes of replays', async () => {
  const site = await openSite();
  await site.win('Admin');
  const page = await site.openPage(await site.operate('sign-in', '--url', site.url));
  const replay = (await page('queue')).wins.items[0].replay.replace('/replay', 'wins');
  const copy = makeFolder();
  await run(['backup', copy, '--data', site.dataDir]);
  const restored = await openSite({ dataDir: copy });
  expect((await restored.sql('SELECT * FROM operator_tokens'))[0].results).toEqual([]);
  expect(await restored.operate('repeat', site.dataDir)).toContain('Repeated 0 removals');

  expect((await site.api(replay)).name).toBe('Admin');
  expect((await site.command('repeat')).code).toBe(1);
  expect([(await page('queue')).status, (await site.api(replay)).name]).toEqual([404, undefined]);
});
