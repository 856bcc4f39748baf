import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CHALLENGES_AT_ONCE } from '../../worker/database/operator/challenges.ts';
import { makeFolder } from './fixtures.ts';
import { openSite } from './operating.ts';

const DAY_MS = 86_400_000;
const player = { name: 'Ann', country: 'TH', key: 'a'.repeat(32) };
const log = { actions: 's', times: [900] };

/** A challenge with one ended run, made that many days ago. */
async function playOne(site, days) {
  const seeds = [String(days).padStart(32, '0')];
  const { id } = await site.api('challenges', { game: 'klondike', seeds, player });
  await site.api(`challenges/${id}/start`, { player, deal: 0 });
  await site.api(`challenges/${id}/finish`, { key: player.key, deal: 0, ...log });
  await site.sql(`UPDATE challenges SET made_at = made_at - ${days * DAY_MS} WHERE id = '${id}'`);
  return id;
}

test.each([false, true])(
  'prune drops challenges, but none under 14 days old (remote: %s)',
  async (isRemote) => {
    const site = await openSite({ isRemote });
    const ids = [await playOne(site, 13), await playOne(site, 15), await playOne(site, 40)];
    const statuses = () =>
      Promise.all(ids.map(async (id) => (await site.api(`challenges/${id}`)).status));

    expect(await site.operate('prune', '--days', '0', '--dry-run')).toContain(
      'Would drop 2 challenges',
    );
    expect(await site.operate('prune', '--days', '30')).toContain('Dropped 1 challenge ');
    expect(await statuses()).toEqual([200, 200, 404]);

    await site.sql(`
    WITH RECURSIVE numbers (n) AS (SELECT 1 UNION SELECT n + 1 FROM numbers LIMIT ${CHALLENGES_AT_ONCE})
    INSERT INTO challenges SELECT n, 'golf', '[]', '', 0, 0, NULL FROM numbers`);
    await site.operate('prune', '--days', '0');
    expect(await statuses()).toEqual([200, 404, 404]);
    const tables = ['challenges', 'challenge_entries', 'challenge_replays'];
    const left = await site.sql(...tables.map((table) => `SELECT 1 FROM ${table}`));
    expect(left.map(({ results }) => results.length)).toEqual([1, 1, 1]);
  },
);

test('a backup carries challenges, and check finds one that has lost a replay', async () => {
  const site = await openSite();
  const id = await playOne(site, 1);
  const dataDir = join(makeFolder(), 'copy');
  await site.operate('backup', dataDir);

  const copy = await openSite({ dataDir });
  const standings = await site.api(`challenges/${id}`);
  expect(await copy.api(`challenges/${id}`)).toEqual(standings);
  const asked = { key: player.key, deal: 0, of: standings.by.id };
  expect(await copy.api(`challenges/${id}/replays`, asked)).toMatchObject(log);
  expect(await copy.operate('check')).toContain('sound');

  await copy.sql('DELETE FROM challenge_replays');
  const { code, stdout } = await copy.command('check');
  expect([code, stdout.includes(id), stdout.includes('sound')]).toEqual([1, true, false]);
});
