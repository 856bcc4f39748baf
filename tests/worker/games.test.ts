import { describe, expect, test } from 'vitest';
import { packLog, unpackLog } from '../../worker/database/replays.ts';
import { ANN, call, makeWin, send, table } from './fixtures.ts';

test.each(['pyramid', 'tripeaks', 'golf', 'yukon', 'fortythieves'])(
  'a win of %s is stored once, ranked, and read back whole',
  async (game) => {
    const win = await makeWin({ game, player: ANN });
    const { status, body } = await send(win);
    expect(status).toBe(200);
    expect(body).toMatchObject({ timing: 'server', rank: { world: 1, country: 1 } });
    expect((await send(win)).body).toEqual(body);
    expect((await table('', game)).entries).toMatchObject([{ name: ANN.name, seed: body.seed }]);
    const stored = await call(`/api/wins/${body.seed}`);
    expect(stored.body).toMatchObject({ game, actions: win.actions, times: win.times });
  },
);

test('a pair written the other way round is another replay', async () => {
  const win = await makeWin({ game: 'pyramid' });
  const turned = { ...win, actions: win.actions.replace(/-(\w\w)(\w\w)/, '-$2$1') };
  expect((await send(turned)).status).toBe(200);
  expect((await send(win)).body.error.code).toBe('deal-already-won');
});

describe('a packed replay', () => {
  const logOf = (actions) => ({ actions, times: actions.split(' ').map((_, at) => at * 20) });

  test.each([
    ['-7C6H s -6H7C u -KS s', '2-7C6H s -6H7C u -KS AABUCUDUEUBU'],
    ['01x14 f', '201x14 f AABU'],
    ['0e', '20e AA'],
  ])('of %s lists its words, in a form that never changes', (actions, packed) => {
    expect(packLog(logOf(actions))).toBe(packed);
    expect(unpackLog(packed)).toEqual(logOf(actions));
  });

  test('holds as many different words as a game may have actions', () => {
    const log = logOf(Array.from({ length: 20_000 }, (_, index) => `-${index}`).join(' '));
    expect(unpackLog(packLog(log))).toEqual(log);
  });

  test.each(['s  s', 's ó', '-7C\n'])('cannot hold %j', (actions) => {
    expect(() => packLog(logOf(actions))).toThrow('cannot hold');
  });

  test('of a later version is not misread', () => {
    expect(() => unpackLog('3AA')).toThrow('unknown version');
  });
});
