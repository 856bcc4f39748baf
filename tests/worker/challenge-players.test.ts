import { env } from 'cloudflare:workers';
import { describe, expect, test } from 'vitest';
import { dayOf } from '../../src/protocol/periods.ts';
import { ROWS_A_DAY, SITE_ROWS_A_DAY } from '../../worker/database/allowances.ts';
import { FORGOTTEN, PLAYER_BAN } from '../../worker/database/bans.ts';
import { APPROVE } from '../../worker/database/operator/approval.ts';
import { BAN, forgetting, REMOVE, UNBAN } from '../../worker/database/operator/removals.ts';
import { ann, bo, cy, idOf, make, open, partOf, SEEDS, shown, wait, winOf } from './challenging.ts';
import {
  call,
  dumpDatabase,
  makeWin,
  markBanned,
  NOW,
  operate,
  outcome,
  post,
  send,
} from './fixtures.ts';

const HOLDING = { HOLD: 'on' };
const rename = (player, name) => post('/api/players', { ...player, name }, HOLDING);
const erase = ({ key }) => post('/api/players/erase', { key });
const banPlayer = (player) => operate(BAN, { ban: PLAYER_BAN + idOf(player) });
const winIds = JSON.stringify([SEEDS[0]]);

/** Checks how the maker of a challenge shows in its three places. */
async function openAs(player) {
  const { read, start } = await open({ player, run: winOf() }, HOLDING);
  return async (who) => {
    const { by, entries } = await read();
    const { rank, won, totalMs, runs, ...entrant } = entries[0];
    const [{ progress, ...rival }] = (await start(cy)).body.rivals;
    expect([by, entrant, rival]).toEqual([who, who, { id: who.id, name: who.name }]);
  };
}

describe('names follow their player', () => {
  test('through a rename, a ban and its lifting', async () => {
    const expectShown = await openAs(ann);
    await expectShown(shown(ann));
    await rename({ ...ann, country: 'se' }, '<b>Anna</b>');
    const renamed = { id: idOf(ann), name: '<b>Anna</b>', country: 'SE' };
    await expectShown(renamed);
    await markBanned('<B>ANNA</B>');
    await expectShown({ id: idOf(ann) });
    await operate(UNBAN, { ban: '<b>anna</b>' });
    await expectShown(renamed);
    await banPlayer(ann);
    await expectShown({ id: idOf(ann) });
  });

  test.each([
    ['an erasure', () => erase(ann)],
    ['a forgotten win', () => operate(forgetting(REMOVE), { winIds, cause: FORGOTTEN })],
  ])('%s leaves the name nowhere', async (_, forget) => {
    await send(await makeWin({ player: ann }));
    const expectShown = await openAs(ann);
    await forget();
    await expectShown({ id: idOf(ann) });
    expect(JSON.stringify(await dumpDatabase())).not.toMatch(/"ann"/i);
  });

  test('a doubted new name is held until it is approved', async () => {
    const admin = { ...ann, name: 'Admin' };
    const expectShown = await openAs(admin);
    await expectShown({ id: idOf(ann) });
    await send(await makeWin({ player: admin }), HOLDING);
    await operate(APPROVE, { winIds });
    await expectShown(shown(admin));
  });

  test('a start holds one too, but only with holding on', async () => {
    const { start, read } = await open();
    await start({ ...bo, name: 'Admin' });
    expect((await read()).entries[0].name).toBe('Admin');
    expect((await read(HOLDING)).entries[0].name).toBeUndefined();
  });

  test('a held rename shows no name until it is turned down', async () => {
    const expectShown = await openAs(ann);
    await rename(ann, 'Admin');
    await expectShown({ id: idOf(ann) });
    await markBanned('Admin');
    await expectShown(shown(ann));
  });
});

describe('a key', () => {
  test('that is new makes a player, and one that is known or erased is not renamed', async () => {
    const { start, read } = await open({ player: { ...ann, name: ' Ann ', country: 'th' } });
    expect((await call(`/api/players/${idOf(ann)}`)).body).toEqual(shown(ann));
    await erase(bo);
    await start({ ...ann, name: 'Other', country: 'SE' });
    await start(bo);
    await make({ player: bo });
    expect((await read()).entries.map(({ name }) => name)).toEqual(['Ann', undefined]);
  });

  test.each([
    ['a banned name', () => markBanned('Bo')],
    ['a ban of its own', () => banPlayer(bo)],
  ])('with %s may finish, but not make or start', async (_, ban) => {
    const { start, finish } = await open({ seeds: SEEDS });
    await start(bo);
    await ban();
    wait(90_000);
    expect((await finish(bo, winOf())).body.state).toBe('won');
    const renamed = { ...bo, name: 'Other' };
    for (const { status, body } of [await start(renamed, 1), await make({ player: renamed })]) {
      expect([status, body.error]).toMatchObject([410, { code: 'removed', subject: 'name' }]);
    }
  });

  test('that is new cannot bring a banned name', async () => {
    const { start } = await open();
    await markBanned('Bo');
    expect(outcome(await start(bo))).toBe('410 removed');
    expect(outcome(await make({ player: bo }))).toBe('410 removed');
  });

  test('that is erased still finishes', async () => {
    const { start, finish } = await open();
    await start(bo);
    await erase(bo);
    expect(outcome(await finish(bo, partOf(3)))).toBe('200 ok');
  });

  test('that shares only a player’s id can do nothing as them', async () => {
    const { id, start, play, finish, watch } = await open();
    await play(bo, winOf());
    await env.DB.prepare(`UPDATE players SET key_hash = 'another'`).run();
    expect(outcome(await start(bo))).toBe('410 removed');
    expect(outcome(await make({ player: bo, after: id }))).toBe('410 removed');
    expect(outcome(await finish(bo, winOf()))).toBe('403 not-yet');
    expect(outcome(await watch(bo, bo))).toBe('403 not-yet');
  });
});

describe('limits', () => {
  test.each([
    ['an address', `spender != 'site'`, ROWS_A_DAY],
    ['the site', `spender = 'site'`, SITE_ROWS_A_DAY],
  ])('once %s has spent its allowance, only what has begun goes on', async (_, whose, most) => {
    const { start, finish } = await open();
    const spent = () =>
      env.DB.prepare(`SELECT spent FROM allowances WHERE ${whose}`).first('spent');
    const forMaking = await spent();
    await start(bo);
    expect(await spent()).toBeGreaterThan(forMaking);
    await env.DB.prepare(
      `UPDATE allowances SET spent = ${most} WHERE ${whose} AND day = ${dayOf(NOW)}`,
    ).run();

    expect(outcome(await start(cy))).toBe('429 rate-limited');
    expect(outcome(await make({ player: bo }))).toBe('429 rate-limited');
    expect(outcome(await make())).toBe('200 ok');
    expect(outcome(await start(bo))).toBe('200 ok');
    expect(outcome(await finish(bo, partOf(3)))).toBe('200 ok');
  });

  test('making and starting draw on the rate limit', async () => {
    const { start } = await open();
    const spent = { WIN_LIMIT: { limit: async () => ({ success: false }) } };
    expect(outcome(await make({}, spent))).toBe('429 rate-limited');
    expect(outcome(await start(bo, 0, spent))).toBe('429 rate-limited');
  });
});
