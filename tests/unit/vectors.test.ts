import { describe, expect, test } from 'vitest';
import { describeDeal } from '../../src/engine/deal.ts';
import { verify } from '../../src/engine/verify.ts';
import { deals, replays, wonReplay } from '../vectors.ts';

test.each(deals)('$game $seed deals its layout', ({ game, seed, columns, down, stock }) => {
  expect(describeDeal(game, seed)).toEqual({ columns, down, stock });
});

test.each(replays)('$game: $why', (replay) => {
  expect(verify(replay)).toMatchObject(replay.expect);
});

describe('the shape of a replay', () => {
  const won = wonReplay('klondike');
  const one = (actions) => ({ ...won, actions, times: [0] });
  const turns = (count) => ({ actions: 's '.repeat(count).trim(), times: Array(count).fill(0) });

  test.each([
    ['null', null, 'bad-request'],
    ['an array', [won], 'bad-request'],
    ['a game named like a property of every object', { ...won, game: 'toString' }, 'bad-request'],
    ['an upper-case seed', { ...won, seed: won.seed.toUpperCase() }, 'bad-request'],
    ['a seed with a line end', { ...won, seed: `${won.seed}\n` }, 'bad-request'],
    ['a classic seed outside FreeCell', { ...won, seed: 'ms-1' }, 'bad-request'],
    ...['ms-0', 'ms-01', 'ms-1000001'].map((seed) => [
      seed,
      { ...won, game: 'freecell', seed },
      'bad-request',
    ]),
    ['two spaces', { ...won, actions: 's  s', times: [0, 0] }, 'bad-request'],
    ...[-1, 0.5, '1', null].map((time) => [
      `a time of ${time}`,
      { ...one('s'), times: [time] },
      'bad-request',
    ]),
    ...['01x1', '01x14', '01x02', 's3', '3s', '0e', 'U'].map((w) => [w, one(w), 'bad-request']),
    ...['00', '3w', 'w3x2', '07', '70', '0a', 'a0', 'HH'].map((w) => [w, one(w), 'illegal-move']),
    ['20,000 actions', { ...won, ...turns(20_000) }, 'not-won'],
    ['20,001 actions', { ...won, ...turns(20_001) }, 'too-large'],
    ['20,001 actions of no game', { ...turns(20_001), game: 'chess' }, 'too-large'],
  ])('%s', (_, replay, code) => {
    expect(verify(replay)).toMatchObject({ ok: false, code });
  });
});
