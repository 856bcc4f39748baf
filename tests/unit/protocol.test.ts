import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { COUNTRIES, parseCountry } from '../../src/protocol/countries.ts';
import { ErrorReplySchema } from '../../src/protocol/errors.ts';
import { LeaderboardPageSchema } from '../../src/protocol/leaderboards.ts';
import { nameKey, parseName } from '../../src/protocol/names.ts';
import { dealSeed, TicketSchema } from '../../src/protocol/tickets.ts';
import { WinReplySchema } from '../../src/protocol/wins.ts';

const FAMILY = '👨‍👩‍👧‍👦'; // one grapheme of seven code points

describe('names', () => {
  test.each([
    ['two letters', 'Al', 'Al'],
    ['one Thai grapheme of three code points', 'น้ำ', 'น้ำ'],
    ['white space of every kind', ' \u3000Ann \t\n\u00a0Lee ', 'Ann Lee'],
    ['a decomposed accent', 'Zoe\u0308', 'Zo\u00eb'],
    ['20 flags', '🇹🇭'.repeat(20), '🇹🇭'.repeat(20)],
    ['120 code points', `${FAMILY.repeat(17)}a`, `${FAMILY.repeat(17)}a`],
    ['four marks in a row', `x${'\u0316'.repeat(4)}`, `x${'\u0316'.repeat(4)}`],
    ['right-to-left letters', 'שלום', 'שלום'],
    ['markup', '<img onerror=x>', '<img onerror=x>'],
  ])('accepts %s', (_, typed, name) => {
    expect(parseName(typed)).toEqual({ ok: true, name });
  });

  test.each([
    ['nothing', '', 'short'],
    ['one emoji', '😀', 'short'],
    ['one letter once composed', 'e\u0301', 'short'],
    ['one letter and an ignorable', 'a\u200b', 'short'],
    ['Hangul fillers', '\u3164\u3164', 'short'],
    ['spaces between ignorables', '\u200b \u200b \u200b', 'short'],
    ['blank Braille', '\u2800\u2800', 'blank'],
    ['marks alone', '\u0301\u0e48', 'blank'],
    ['marks and blanks', '\u2800 \u0301', 'blank'],
    ['21 letters', 'a'.repeat(21), 'long'],
    ['121 code points', `${FAMILY.repeat(17)}ab`, 'long'],
    ['a flood of marks', `a${'\u0301\u0316'.repeat(100_000)}`, 'long'],
    ['a control', 'a\u0000b', 'characters'],
    ['a C1 control', 'a\u0085b', 'characters'],
    ['a direction override', 'ab\u202e', 'characters'],
    ['five marks in a row', `x${'\u0316'.repeat(5)}`, 'characters'],
    ['half a surrogate pair', 'ab\ud83d', 'characters'],
  ])('refuses %s', (_, typed, problem) => {
    expect(parseName(typed)).toEqual({ ok: false, problem });
  });

  test('a cleaned name is already clean', () => {
    const unit = fc.constantFrom(...'ae น้ำ\t\u0301\u0316\u200d\ufeff\u2000\u1100\u1161\u212b😀');
    const property = fc.property(fc.string({ unit }), (typed) => {
      const parsed = parseName(typed);
      fc.pre(parsed.ok);
      expect(parseName(parsed.name)).toEqual(parsed);
    });
    fc.assert(property, { seed: 1, numRuns: 2_000 });
  });

  test.each([
    ['ANN', 'ann', true],
    ['Ａｎｎ', 'ann', true],
    ['A\u200bn\ufeffn', 'ann', true],
    ['Ann \u200b', 'Ann', true],
    ['A \u200b nn', 'A nn', true],
    ['Ánn', 'Ann', false],
    ['A nn', 'Ann', false],
  ])('%s and %s are the same: %s', (a, b, same) => {
    expect(nameKey(a) === nameKey(b)).toBe(same);
  });
});

describe('countries', () => {
  test('are the 249 of ISO 3166-1 and Kosovo, each known to Intl', () => {
    const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
    expect(new Set(COUNTRIES).size).toBe(250);
    expect(COUNTRIES.filter((code) => !names.of(code))).toEqual([]);
  });

  test.each([
    ['th', 'TH'],
    ['Xk', 'XK'],
    ['UK', null],
    ['EU', null],
    ['THA', null],
    ['ß', null],
    ['', null],
  ])('"%s" is %s', (typed, code) => {
    expect(parseCountry(typed)).toBe(code);
  });
});

test('a ticket’s seeds match the vectors', async () => {
  const lines = readFileSync('tests/vectors/deals.jsonl', 'utf8').trim().split('\n');
  const vectors = lines.map((line) => JSON.parse(line)).filter((vector) => vector.key);
  expect(vectors).not.toEqual([]);
  for (const { key, game, deal, seed } of vectors) {
    expect(await dealSeed(key, game, deal)).toBe(seed);
  }
});

describe('replies', () => {
  test.each([
    ['ticket', TicketSchema, { ticket: 't', key: 'k', issuedAt: 1 }],
    ['win', WinReplySchema, { seed: 's', timing: 'device', timeMs: 1, moves: 1, undos: 0 }],
    ['page', LeaderboardPageSchema, { entries: [], total: 0, next: null }],
    ['refusal', ErrorReplySchema, { error: { code: 'removed', message: 'm' } }],
  ])('a %s may have fields from a newer server, but not lack its own', (_, schema, reply) => {
    expect(v.parse(schema, { ...reply, newer: true })).toEqual(reply);
    expect(v.is(schema, { newer: true })).toBe(false);
  });

  test.each(['forbidden', 'toString'])('"%s" is not one of our codes', (code) => {
    expect(v.is(ErrorReplySchema, { error: { code, message: 'm' } })).toBe(false);
  });
});
