import { describe, expect, test } from 'vitest';
import { describeDeal } from '../../src/engine/describe-deal.ts';
import { verify } from '../../src/engine/verify.ts';
import { GAMES } from '../games.ts';
import { deals, replays, wonReplay } from '../vectors.ts';

test.each(deals)('$game $seed deals its layout', (vector) => {
  const { game, seed, places, columns, down, waste, stock, cells, reserve, home } = vector;
  const printed = JSON.stringify(describeDeal(GAMES[game], seed));
  expect(printed).toBe(
    JSON.stringify({ places, columns, down, waste, stock, cells, reserve, home }),
  );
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
    ...Object.entries({
      spider4: { 'bad-request': ['01x14', '-7C'], 'illegal-move': ['01x13', 'w0'] },
      freecell: { 'bad-request': ['01x14', '0x'], 'illegal-move': ['s', '08'] },
      yukon: {
        'bad-request': ['01x1', '01x53', '01x100', '01x052', 's0', '0e', '0_', '01\n'],
        'illegal-move': ['01x52', 'w0', '0w', '0a', '09', '00'],
      },
      fortythieves: {
        'bad-request': ['01x53', 'sw', '-7C'],
        'illegal-move': ['01x14', '0w', 'a0', 'aH', 'HH', 'wH'],
      },
      pyramid: {
        'bad-request': ['-', '7C', '-7c', '-1C', '-10C', '-7C6', '-7C6H2D', '-7Cx2', '-7C\n', 'wx'],
        'illegal-move': ['-7C7C', 'u', 'f'],
      },
      tripeaks: { 'bad-request': ['01', 'p0'], 'illegal-move': ['-7C6H', '-7C7C'] },
      golf: { 'bad-request': ['0w', '01x2'], 'illegal-move': ['-7C6H'] },
    }).flatMap(([game, byCode]) =>
      Object.entries(byCode).flatMap(([code, words]) =>
        words.map((word) => [`${JSON.stringify(word)} in ${game}`, { ...one(word), game }, code]),
      ),
    ),
    ['20,000 actions', { ...won, ...turns(20_000) }, 'not-won'],
    ['20,001 actions', { ...won, ...turns(20_001) }, 'too-large'],
    ['20,001 actions of no game', { ...turns(20_001), game: 'chess' }, 'too-large'],
  ])('%s', (_, replay, code) => {
    expect(verify(replay)).toMatchObject({ ok: false, code });
  });
});
