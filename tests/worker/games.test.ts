import { expect, test } from 'vitest';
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
