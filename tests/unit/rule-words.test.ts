import { describe, expect, test } from 'vitest';
import { declarationOf, GAME_IDS } from '../../src/engine/games.ts';
import { teacherOf } from '../../src/play/lessons/lessons.ts';
import { LANGUAGES } from '../../src/protocol/languages.ts';
import { ENGLISH } from '../../src/ui/i18n/english.ts';
import { mentionGame } from '../../src/ui/i18n/game-names.ts';
import { grammarOf } from '../../src/ui/i18n/grammar.ts';
import {
  describeDifferences,
  describeExample,
  describeRules,
} from '../../src/ui/rules/describe.ts';
import { exampleMoves, wonPosition } from '../../src/ui/rules/examples.ts';
import { GAMES } from '../games.ts';

const pointsOf = (strings, game) => Object.values(describeRules(strings, GAMES[game])).flat();

const NOT_RULES = ['family', 'emblem', 'floorSeconds', 'classicDeals', 'published'];

describe.each(LANGUAGES)('$tag', async ({ tag }) => {
  const { core, pages } = await import(`../../src/ui/i18n/languages/${tag}.ts`);
  const grammar = grammarOf(tag);
  const strings = { ...core(grammar), ...pages(grammar) };

  test('tells every game from the others by its name', () => {
    const names = GAME_IDS.map((game) => mentionGame(strings, game));
    expect(new Set(names).size).toBe(GAME_IDS.length);
  });

  test('gives every game whole rules of its own', () => {
    const all = GAME_IDS.map((game) => pointsOf(strings, game));
    for (const points of all) {
      expect(points.length).toBeGreaterThanOrEqual(4);
      expect(points.join()).not.toMatch(/undefined|NaN|Infinity|\[object|#/);
    }
    expect(new Set(all.map(String)).size).toBe(GAME_IDS.length);
  });
});

test.each(GAME_IDS)('the rules of %s would read otherwise without any optional field', (game) => {
  const declared = declarationOf(game);
  const required = ['kind', 'columns', 'builds', 'moves', 'emptyColumn', 'home', 'layout', 'takes'];
  for (const [field, value] of Object.entries(declared)) {
    if (!value || value === 'CDHS' || [...NOT_RULES, ...required].includes(field)) continue;
    const without = { ...GAMES[game], declared: { ...declared, [field]: undefined } };
    expect(describeRules(ENGLISH, without), field).not.toEqual(describeRules(ENGLISH, GAMES[game]));
  }
});

test('the rules tell the size of a stock that deals rows, and what a run is before its limit', () => {
  const rulesInWords = (game) => pointsOf(ENGLISH, game).join(' ');
  expect(rulesInWords('scorpion')).toContain('The stock has 3 cards.');
  expect(rulesInWords('spider4')).toContain('The stock has 50 cards.');
  expect(rulesInWords('beleagueredcastle')).toMatch(/are a run.*only one card.*doubles the run/);
});

test.each(GAME_IDS)(
  'the pictures of %s show a won game, a legal move and a refused one',
  (game) => {
    const rules = GAMES[game];
    const won = wonPosition(rules);
    expect([rules.isWon(won), won.piles.flat().length]).toEqual([true, rules.deck.length]);
    const [legal, illegal] = exampleMoves(rules);
    expect([legal.refusal, illegal.refusal === null]).toEqual([null, false]);
    if (rules.declared.kind === 'building')
      expect([legal, illegal].map(({ card, other }) => rules.liesOn(card, other))).toEqual([
        true,
        false,
      ]);
    expect(describeExample(ENGLISH, rules, legal)).toMatch(/^The \w+ of \w+ .* the \w+ of \w+/);
  },
);

test('a relative says how it differs from the game that has its lesson, and no more', () => {
  const differences = (game) => describeDifferences(ENGLISH, GAMES[game], GAMES[teacherOf(game)]);
  for (const game of GAME_IDS)
    expect(differences(game).length > 0, game).toBe(teacherOf(game) !== game);
  expect(differences('klondike3')).toEqual([expect.stringMatching(/^The stock turns 3 cards/)]);
  expect(differences('russian')).toEqual([expect.stringMatching(/in one suit/)]);
  expect(differences('spider4').join()).toContain('only as a run in one suit');
  expect(differences('beleagueredcastle')).toContain('There are no cells.');
});
