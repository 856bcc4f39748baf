import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseRecoveryCode } from '../../src/play/wins/recovery-code.ts';
import { dropInvisible } from '../../src/protocol/invisible.ts';
import { parseName } from '../../src/protocol/names.ts';
import { parseDealEntry } from '../../src/ui/open-deal/deal-entry.ts';

test.each([
  ['a direction mark', '\u200Fשלום\u200E', 'שלום'],
  ['isolates and embeddings', '\u2068\u202BAnn\u202C\u2069\u061C', 'Ann'],
  ['zero widths and a soft hyphen', '\uFEFFA\u200Bn\u00ADn\u2060', 'Ann'],
  ['controls, but not white space', '\0Ann\tLee\u007F\u0085', 'Ann\tLee'],
  ['fillers and placeholders', '\u3164Ann\uFFFC', 'Ann'],
  ['joiners among Latin letters', '\u200DA\u200Dn\u200Cn\uFE0F', 'Ann'],
  ['selectors on digits', '6\uFE0F1\u200D7', '617'],
  ['a non-joiner at either end', '\u200Cعلی\u200C', 'علی'],
  ['a joiner that joins no emoji', '🙂\u200Da', '🙂a'],
  ['a second selector', '❤\uFE0F\uFE0F', '❤\uFE0F'],
  ['tags outside a flag', 'Ann\u{E0067}\u{E007F}', 'Ann'],
])('%s: dropped', (_, typed, seen) => {
  expect(dropInvisible(typed)).toBe(seen);
});

test.each([
  ['Persian', 'علی\u200Cرضا'],
  ['Sinhala', 'ශ්\u200Dරී'],
  ['Devanagari', 'क्\u200Cष र्\u200Dय'],
  ['Malayalam', 'രാമന്\u200D'],
  ['Mongolian', 'ᠨᠠ\u180Bᠷ\u180Eᠠ'],
  ['a variant of a kanji', '葛\u{E0100}城'],
  ['a family', '👨\u200D👩\u200D👧'],
  ['a skin tone', '👩🏽\u200D⚕\uFE0F'],
  ['a rainbow flag', '🏳\uFE0F\u200D🌈'],
  ['a keycap and a suit as text', '1\uFE0F\u20E3♠\uFE0E'],
  ['the flag of Wales', 'Al🏴\u{E0067}\u{E0062}\u{E0077}\u{E006C}\u{E0073}\u{E007F}'],
])('%s keeps what it needs, and is a name', (_, name) => {
  expect(parseName(dropInvisible(`\u200F${name}\u200B`))).toEqual({ ok: true, name });
});

test('no mixture loses a visible character, or keeps one that a name is refused for', () => {
  const visible = ['a', '1', 'ی', '👩', '葛', ' '];
  const invisible = ['\u200C', '\u200D', '\u200F', '\u202E', '\u061C', '\uFE0F', '\u0007'];
  const seen = (text) => [...text].filter((each) => visible.includes(each));
  const check = (typed) => {
    expect(seen(dropInvisible(typed))).toEqual(seen(typed));
    expect(parseName(dropInvisible(typed)).problem).not.toBe('characters');
  };
  const texts = fc.string({ unit: fc.constantFrom(...visible, ...invisible) });
  fc.assert(fc.property(texts, check), { seed: 1, numRuns: 500 });
});

test('a recovery code, a number and a link are read through them', () => {
  const hex = '0123456789abcdef'.repeat(2);
  const pasted = `\u200F${hex.slice(0, 9)}\u034F\u00AD${hex.slice(9)}\uFE0F`;
  expect(parseRecoveryCode(pasted)).toBe(hex);
  expect(parseDealEntry('\u200F#6\u200B17\u200E')).toBe('/play/freecell/ms-617');
  expect(parseDealEntry(`/play/golf/${pasted}`)).toBe(`/play/golf/${hex}`);
});
