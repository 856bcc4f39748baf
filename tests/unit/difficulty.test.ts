import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { GAME_IDS } from '../../src/engine/games.ts';
import { clearsColumn, refuseMove } from '../../src/engine/moves.ts';
import { isColumn } from '../../src/engine/pile-specs.ts';
import { isEmpty } from '../../src/engine/position.ts';
import { playCasually } from '../../src/solver/difficulty/casual-player.ts';
import { gradeOf } from '../../src/solver/difficulty/grade.ts';
import { isSoonWon } from '../../src/solver/solve.ts';
import { seedOf } from '../coached.ts';
import { GAMES } from '../games.ts';
import { winnable } from '../vectors.ts';

const dealsOf = (game, length) =>
  Array.from({ length }, (_, index) => deal(GAMES[game], seedOf(`difficulty ${game} ${index}`)));

test.each(GAME_IDS)('%s has winnable deals of each grade, and between them', (game) => {
  const rules = GAMES[game];
  // In Westcliff, every deal that is not Easy is Hard.
  const missing = new Set(['easy', 'hard', ...(game === 'westcliff' ? [] : [null])]);
  for (const position of dealsOf(game, 500)) {
    if (missing.size === 0) break;
    const grade = gradeOf(rules, position);
    if (missing.has(grade) && isSoonWon(rules, position)) {
      expect(gradeOf(rules, position)).toBe(grade);
      missing.delete(grade);
    }
  }
  expect([...missing]).toEqual([]);
});

test.each(GAME_IDS)('%s: the casual player makes only legal moves, and no idle ones', (game) => {
  const rules = GAMES[game];
  let moves = 0;
  const watched = {
    ...rules,
    afterMove(position, move) {
      moves++;
      expect(refuseMove(rules, position, move)).toBeNull();
      const isToEmpty = isColumn(rules, move.to) && isEmpty(position, move.to);
      expect(isToEmpty && clearsColumn(rules, position, move)).toBe(false);
      return rules.afterMove(position, move);
    },
  };
  for (const position of dealsOf(game, 5)) playCasually(watched, position, 0);
  expect(moves).toBeGreaterThan(20);
});

test('the casual player wins no deal that cannot be won', () => {
  const lost = winnable.filter(({ result }) => result === 'impossible');
  const wins = ({ game, seed }) => playCasually(GAMES[game], deal(GAMES[game], seed), 0) === 1;
  expect(lost.length).toBeGreaterThan(50);
  expect(lost.filter(wins)).toEqual([]);
});
