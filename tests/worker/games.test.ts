import { expect, test } from 'vitest';
import { GAME_IDS } from '../../src/engine/games.ts';
import { dailySeed } from '../../src/protocol/daily.ts';
import { makeDate, today } from '../../src/protocol/periods.ts';
import { signTicket } from '../../worker/tickets.ts';
import { firstWin } from '../honest-wins.ts';
import { ANN, call, keyOf, makeWin, SECRET, send, spreadTimes, table } from './fixtures.ts';

const TIME_MS = 600_000;

test.each(GAME_IDS)(
  'a win of %s is stored once, ranked undoubted, and read back whole',
  async (game) => {
    const { deal, seed, actions } = await firstWin(keyOf('a'), game);
    const { ticket } = await signTicket(SECRET, keyOf('a'), Date.now() - TIME_MS);
    const win = { ticket, game, deal, actions, times: spreadTimes(actions, TIME_MS), player: ANN };
    const { body } = await send(win, { HOLD: 'on' });
    expect(body).toMatchObject({ seed, timing: 'server', rank: { world: 1, country: 1 } });
    expect((await send(win, { HOLD: 'on' })).body).toEqual(body);
    expect((await table('', game)).entries).toMatchObject([{ name: ANN.name, seed }]);
    expect((await call(`/api/wins/${seed}`)).body).toMatchObject({
      game,
      actions,
      times: win.times,
    });
  },
);

test.each(GAME_IDS)('%s has a daily table', async (game) => {
  const { body } = await call(`/api/daily/${game}/${makeDate(today())}`);
  expect(body).toMatchObject({ total: 0, entries: [] });
  expect(await dailySeed(game, today())).toMatch(/^[0-9a-f]{32}$/);
});

test('a pair written the other way round is another replay', async () => {
  const win = await makeWin({ game: 'pyramid' });
  const turned = { ...win, actions: win.actions.replace(/-(\w\w)(\w\w)/, '-$2$1') };
  expect((await send(turned)).status).toBe(200);
  expect((await send(win)).body.error.code).toBe('deal-already-won');
});
