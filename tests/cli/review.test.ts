import { describe, expect, test } from 'vitest';
import { dailySeed } from '../../src/protocol/daily.ts';
import { makeDate, today } from '../../src/protocol/periods.ts';
import { dealSeed } from '../../src/protocol/tickets.ts';
import released from '../samples/1/d1.json';
import { restoreD1 } from '../samples/d1.ts';
import { makeFolder, run } from './fixtures.ts';
import { openSite, TICKET_KEY } from './operating.ts';

async function solve(game, seed, ...flags) {
  return JSON.parse((await run(['solve', game, seed, '--ms', '30000', ...flags])).stdout).actions;
}

describe('review', { timeout: 180_000 }, () => {
  test.each([false, true])(
    'lists the most suspect first, and approve clears them (remote: %s)',
    async (isRemote) => {
      const site = await openSite({ isRemote });
      const [, reported, rude] = [
        await site.win('Ann'),
        await site.win('Bo'),
        await site.win('Admin'),
      ];
      await site.api('reports', { winId: reported.seed, reason: 'time' });
      const actions = await solve('freecell', await dealSeed(TICKET_KEY, 'freecell', 0));
      const times = actions.split(' ').map((_, at) => 101 * at);
      const script = await site.win('Cy', { game: 'freecell', deal: 0, actions, times });

      const listed = await site.review('--ms', '60000', '--site', 'https://cards.test/');
      expect(listed).toMatchObject([
        { winId: script.seed, game: 'freecell', name: 'Cy', timeMs: times.at(-1), held: true },
        { winId: rude.seed, name: 'Admin', reasons: ['staff-name'], held: true },
        { winId: reported.seed, reasons: ['reported-time'], held: false, reports: 1 },
      ]);
      expect(listed[0].reasons).toEqual(expect.arrayContaining(['machine-rhythm', 'solver-line']));
      expect(listed[0].replay).toMatch(`https://cards.test/replay/${script.seed}?pass=`);
      expect(await site.api(listed[1].replay.replace(/.*replay/, 'wins'))).toMatchObject({
        name: 'Admin',
      });

      const addresses = listed.map(({ replay }) => replay);
      expect(await site.operate('approve', '--dry-run', ...addresses)).toContain('Would approve');
      expect(await site.names()).toEqual(['Ann', 'Bo']);
      await site.operate('approve', ...addresses);
      expect(await site.names()).toEqual(['Admin', 'Ann', 'Bo']);
      expect(await site.operate('review')).toBe('0 wins to review.\n');
    },
  );

  test('points out the solver’s line, played at a person’s pace, which the Worker passed', async () => {
    const site = await openSite();
    const cheats = [];
    for (const [deal, flags] of [[], ['--shorten'], ['--by', 'coach']].entries()) {
      const actions = await solve(
        'freecell',
        await dealSeed(TICKET_KEY, 'freecell', deal),
        ...flags,
      );
      cheats.push(await site.win(`Cheat ${deal}`, { game: 'freecell', deal, actions }));
    }
    expect(cheats.filter(({ held }) => held)).toEqual([]);
    const listed = await site.review('--ms', '60000');
    expect(listed.map(({ reasons }) => reasons)).toEqual(cheats.map(() => ['solver-line']));
    expect(await site.command('review', '--ms', '0')).toMatchObject({
      stderr: expect.stringContaining('no time for 3 wins'),
    });
  });

  test('gives an address that opens today’s held replay, which is shut to others', async () => {
    const site = await openSite();
    const day = today();
    const actions = await solve('golf', await dailySeed('golf', day));
    const path = `daily/golf/${makeDate(day)}`;
    const { winId, held } = await site.win('Admin', { game: 'golf', deal: 0, actions, path });
    const [{ replay }] = await site.review();
    expect([held, (await site.api(`wins/${winId}`)).status]).toEqual([true, 403]);
    expect((await site.api(`wins/${winId}?pass=0`)).status).toBe(403);
    expect(await site.api(replay.replace('/replay', 'wins'))).toMatchObject({ status: 200, held });
  });

  test('lists a player’s held rename, until the name is banned', async () => {
    const site = await openSite();
    const { seed, player } = await site.win('Ann', { key: TICKET_KEY });
    await site.api('players', { key: TICKET_KEY, name: 'spam.com', country: 'TH' });
    expect(await site.operate('review')).toContain('RENAME HELD, shown as "Ann"');
    expect(await site.review()).toMatchObject([
      { winId: seed, name: 'spam.com', playerId: player.id, reasons: ['link-in-name'] },
    ]);
    expect(await site.operate('approve', seed, '--dry-run')).toContain('NEW NAME "spam.com"');
    expect(await site.operate('ban', 'spam.com')).toContain('turns down 1 held rename');
    expect([await site.review(), await site.names()]).toEqual([[], ['Ann']]);
  });

  test('looks at the wins that the first release stored', async () => {
    const dataDir = makeFolder();
    await restoreD1(dataDir, [
      ...released,
      `UPDATE wins SET name = 'Admin' WHERE name IS NOT NULL`,
    ]);
    const { stdout } = await run(['review', '--json', '--ms', '0', '--data', dataDir]);
    expect(stdout).toContain('staff-name');
  });
});

test('floor and words change what a running site doubts', { timeout: 120_000 }, async () => {
  const site = await openSite();
  await site.operate('floor', 'Klondike', '3000', '--dry-run');
  await site.operate('words', 'add', 'Ann', '--dry-run');
  expect((await site.win('Ann')).held).toBeUndefined();

  await site.operate('floor', 'Klondike', '3000');
  expect(await site.operate('floor')).toContain('klondike 3000 s\n');
  expect((await site.win('Bo')).held).toBe(true);
  await site.operate('floor', 'klondike', 'usual');

  await site.operate('words', 'add', 'Casino', `it's "x";`);
  expect(await site.operate('words')).toBe(`casino\nit's "x";\n`);
  expect((await site.win('TopCasino')).held).toBe(true);
  await site.operate('words', 'remove', 'CASINO');
  expect((await site.win('TopCasino')).held).toBeUndefined();
});
