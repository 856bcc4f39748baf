import { expect, test } from 'vitest';
import { compile, rulesOf } from '../../src/engine/compile.ts';
import { refuseDeclaration } from '../../src/engine/declaration-faults.ts';
import { declarationOf, GAME_IDS } from '../../src/engine/games.ts';

test.each(GAME_IDS)('%s asks for nothing that its rules cannot honour', (game) => {
  expect(refuseDeclaration(rulesOf(game))).toBeNull();
});

test.each([
  ['freecell', { cells: 9 }, 'too many cells'],
  ['freecell', { columns: Array(8).fill(7) }, 'more cards than it has'],
  ['klondike', { stock: undefined }, 'needs a stock'],
  ['canfield', { emptyColumn: 'king' }, 'wraps ranks'],
  ['golf', { startsWaste: undefined }, 'must start the waste'],
])('%s with %j is refused', (game, change, fault) => {
  expect(refuseDeclaration(compile(game, { ...declarationOf(game), ...change }))).toContain(fault);
});
