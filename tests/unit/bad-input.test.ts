import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeAction, parseAction } from '../../src/engine/notation.ts';
import { NO_PILE } from '../../src/engine/piles.ts';
import { verify } from '../../src/engine/verify.ts';
import { nameKey, parseName } from '../../src/protocol/names.ts';
import { GAMES } from '../games.ts';
import { replays } from '../vectors.ts';

const CODES = ['too-large', 'bad-request', 'illegal-move', 'not-won', 'too-long', 'too-fast'];

const check = (property, numRuns = 500) => fc.assert(property, { seed: 1, numRuns });
const anything = fc.anything({ withBigInt: true, withNullPrototype: true, withSparseArray: true });
const won = fc.constantFrom(...replays.filter((each) => each.expect.ok && each.times.length < 300));
const moveWord = fc.stringMatching(/^([suf]|[0-9a-dwCDHS]{2}(x([2-9]|1[0-3]))?)$/);
const takeWord = fc.stringMatching(/^([suf]|-([A2-9TJQK][CDHS]){1,2})$/);
const wonAndWords = won.chain((replay) => {
  const word = replay.actions.includes('-') ? takeWord : moveWord;
  return fc.tuple(fc.constant(replay), fc.array(word, { minLength: 1 }));
});

function expectRefused(value, codes = CODES) {
  const verdict = verify(value);
  expect(codes).toContain(verdict.code);
  expect(verdict.message).toMatch(/^.{10,200}$/);
  return verdict;
}

describe('the replay parser', () => {
  test('refuses any value', () => {
    check(fc.property(anything, (value) => void expectRefused(value, ['bad-request'])));
  });

  test('refuses a win with any field replaced', () => {
    const field = fc.constantFrom('game', 'seed', 'actions', 'times');
    const value = fc.oneof(anything, fc.constantFrom('__proto__', 'constructor', 'ms-0', 'ms-01'));
    check(
      fc.property(won, field, value, (replay, name, other) => {
        expectRefused({ ...replay, [name]: other });
      }),
    );
  });

  test('refuses a win with one time that is no time', () => {
    const time = fc.constantFrom(-1, 0.5, Number.NaN, Infinity, '5', null, undefined, [5], 5n);
    check(
      fc.property(won, fc.nat(), time, (replay, at, other) => {
        const times = replay.times.with(at % replay.times.length, other);
        expectRefused({ ...replay, times }, ['bad-request']);
      }),
    );
  });

  test('judges any well-formed words in any position, and blames none of the legal ones', () => {
    check(
      fc.property(wonAndWords, fc.nat(), ([replay, more], cut) => {
        const all = replay.actions.split(' ');
        const legal = all.slice(0, cut % Math.floor(all.length / 2));
        const words = [...legal, ...more];
        const changed = { ...replay, actions: words.join(' '), times: words.map(() => 0) };
        const { at = legal.length } = expectRefused(changed, ['illegal-move', 'not-won']);
        expect(at).toBeGreaterThanOrEqual(legal.length);
      }),
    );
  });

  test('takes a word only in its one spelling', () => {
    const game = fc.constantFrom(...Object.values(GAMES));
    const nearWord = fc.string({
      unit: fc.constantFrom(...'-0179adewACcsufxX \n０'),
      maxLength: 5,
    });
    check(
      fc.property(game, fc.oneof(moveWord, takeWord, nearWord), (rules, text) => {
        const action = parseAction(rules, text);
        if (action === null || [action.from, action.to].includes(NO_PILE)) return true;
        return makeAction(rules, action) === text;
      }),
      5_000,
    );
  });

  test('refuses huge and deep values by their size or shape', () => {
    const replay = replays.find((each) => each.expect.ok);
    const deep = Array.from({ length: 100_000 }).reduce((inner) => [inner], []);
    expectRefused({ ...replay, actions: 's '.repeat(5_000_000) }, ['too-large']);
    expectRefused({ ...replay, actions: 's'.repeat(5_000_000) }, ['bad-request']);
    expectRefused({ ...replay, times: new Array(2 ** 32 - 1) }, ['bad-request']);
    expectRefused({ ...replay, times: replay.times.with(0, deep) }, ['bad-request']);
    expectRefused({ ...replay, game: deep }, ['bad-request']);
  });
});

test('a name that the app accepts, the server accepts in the same spelling', () => {
  const awkward = fc.constantFrom(...'a ้่ำ\u0301\u200d\u202e\ufeff\u00a0\u2000\u3164👩\0', '\ud83d');
  const unit = fc.oneof(awkward, fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }));
  check(
    fc.property(fc.string({ unit, maxLength: 24, size: 'max' }), (text) => {
      const parsed = parseName(text);
      fc.pre(parsed.ok);
      expect(parseName(parsed.name)).toEqual(parsed);
      expect(parsed.name.isWellFormed()).toBe(true);
      expect(nameKey(parsed.name)).not.toBe('');
    }),
    2_000,
  );
});
