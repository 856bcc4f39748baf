import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/protocol/languages.ts';
import { grammarOf } from '../../src/ui/i18n/grammar.ts';
import * as english from '../../src/ui/i18n/languages/en.ts';
import { localeOf } from '../../src/ui/i18n/locale.ts';
import { isFormOf, matchLanguage } from '../../src/ui/i18n/match.ts';
import { firstWeekday, firstWeekdayByRegion } from '../../src/ui/i18n/week.ts';

const FOLDER = 'src/ui/i18n/languages';
const PARTS = ['core', 'pages', 'site'];

/** Every string and function of a language's file, by its path. */
function wordsOf(file, grammar) {
  const leaves = (value, path) =>
    typeof value === 'object'
      ? Object.entries(value).flatMap(([key, each]) => leaves(each, `${path}.${key}`))
      : [[path, value]];
  return new Map([
    ...PARTS.flatMap((part) => leaves(file[part](grammar), part)),
    ...leaves(file.loading, 'loading'),
  ]);
}

/** Arguments of the kinds that the English function takes, with a marker in each. */
function samplesFor(path, inEnglish, number) {
  if (path.includes('.reasons.')) return [{ card: '<0>', other: '<1>', count: number }];
  const [, names, body] = /^\(?([^)=]*)\)?\s*=>(.*)$/s.exec(`${inEnglish}`);
  return (names.match(/\w+/g) ?? []).map((name, at) => {
    if (new RegExp(`\\b(n|plural)\\(${name}\\b`).test(body)) return number + 100 * at;
    const isList = new RegExp(`\\blist\\(${name}\\b|\\b${name}\\.join`).test(body);
    return isList ? [`<${at}>`, '<9>'] : `<${at}>`;
  });
}

const markersIn = (text) => [...new Set(text.match(/<\d>|\d?77/g))].sort();

test('the registry and the folder list the same languages', () => {
  expect(LANGUAGES.map(({ tag }) => `${tag}.ts`).sort()).toEqual(readdirSync(FOLDER).sort());
});

describe.each(LANGUAGES)('$tag', async ({ tag }) => {
  const file = await import(`../../src/ui/i18n/languages/${tag}.ts`);
  const grammar = grammarOf(tag, () => localeOf(tag, []));
  const model = wordsOf(english, grammarOf('en'));
  const functions = [...model].filter(([, value]) => typeof value === 'function');
  const words = wordsOf(file, grammar);

  test('has the shape of English, down to the length of each list', () => {
    const shapeOf = (all) => [...all].map(([path, value]) => `${path} ${typeof value}`).sort();
    expect(shapeOf(words)).toEqual(shapeOf(model));
    expect([...words].filter(([, value]) => value === '')).toEqual([]);
  });

  test('says something for any count, and drops no name or number', () => {
    for (const [path, inEnglish] of functions) {
      const say = (number) => words.get(path)(...samplesFor(path, inEnglish, number));
      for (const number of [0, 1, 2, 3, 11, 100, 1234]) {
        expect(say(number), path).toMatch(/\S/);
        expect(say(number), path).not.toMatch(/undefined|NaN|\[object|\$\{|#(?![<\d])/);
      }
      expect(markersIn(say(77)), path).toEqual(
        markersIn(inEnglish(...samplesFor(path, inEnglish, 77))),
      );
    }
  });

  test('gives every plural that a count below a million can take', () => {
    const rules = new Intl.PluralRules(tag);
    const needed = new Set(Array.from({ length: 200 }, (_, number) => rules.select(number)));
    const lacking = [];
    const plural = (_, forms) => {
      lacking.push(...[...needed].filter((form) => !forms[form]).map((form) => [form, forms]));
      return forms.other;
    };
    const watched = wordsOf(file, { ...grammar, plural });
    for (const [path, inEnglish] of functions) watched.get(path)(...samplesFor(path, inEnglish, 5));
    expect(lacking).toEqual([]);
  });
});

test.each([
  ...['zh', 'zh-CN', 'zh-SG', 'zh-Hans', 'zh-Hans-HK'].map((tag) => ['zh-Hans', tag, true]),
  ...['zh-TW', 'zh-HK', 'zh-Hant', 'zh-Hant-CN'].map((tag) => ['zh-Hans', tag, false]),
  ['pt', 'pt-BR', true],
  ['pt', 'pt-PT', true],
  ['id', 'in', true],
  ['id', 'in-ID', true],
  ['es', 'es-419', true],
  ['ar', 'AR-eg', true],
  ['en', 'en-US@posix', true],
  ['es', 'et', false],
  ['th', '', false],
])('%s is what a browser means by "%s": %s', (tag, browserTag, isMeant) => {
  expect(isFormOf(tag, browserTag)).toBe(isMeant);
});

test.each([
  ['auto', ['ko-KR', 'th-TH', 'en'], 'th'],
  ...['zh-TW', 'zh-HK', 'zh-MO', 'zh-Hant'].map((tag) => ['auto', [tag, 'en'], 'zh-Hant']),
  ['auto', ['en-GB', 'th'], 'en'],
  ['auto', ['is'], 'en'],
  ['auto', [], 'en'],
  ['th', ['en-GB'], 'th'],
  ['of a later build', ['th'], 'th'],
])('the setting %s in a browser of %j gives %s', (setting, browserTags, tag) => {
  expect(matchLanguage(LANGUAGES, setting, browserTags).tag).toBe(tag);
});

test("numbers keep the browser's regional form, in Latin digits", () => {
  const written = (tag, browserTags) =>
    grammarOf(tag, () => localeOf(tag, browserTags)).n(1234567.5);
  expect(written('en', ['th', 'en-IN'])).toBe('12,34,567.5');
  expect(written('de', ['en-US@posix'])).toBe('1.234.567,5');
  expect(written('ar', ['ar-EG'])).toMatch(/^1.234.567.5$/);
});

test('plurals take all six forms', () => {
  const { plural } = grammarOf('ar', () => localeOf('ar', []));
  const forms = { zero: 'z', one: 'o', two: 't', few: '# f', many: '# m', other: '# x' };
  expect([0, 1, 2, 3, 11, 100].map((number) => plural(number, forms)).join()).toBe(
    'z,o,t,3 f,11 m,100 x',
  );
});

test.each([
  ['th', 7],
  ['en-GB', 1],
  ['en-US', 7],
  ['de', 1],
  ['es-419', 1],
  ['es-MX', 7],
  ['ja', 7],
  ['ar', 6],
  ['ar-SA', 7],
])('a week in %s starts on day %i, whether or not the browser knows', (locale, day) => {
  expect([firstWeekday(locale), firstWeekdayByRegion(locale)]).toEqual([day, day]);
});
