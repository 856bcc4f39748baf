import type { Move } from '../engine/notation.ts';
import type { Position } from '../engine/position.ts';
import { isRefusal } from '../engine/refusals.ts';
import type { Rules } from '../engine/rules.ts';
import { unseenInStock } from '../engine/stock.ts';
import { keyOf } from '../search/key.ts';
import { movesToSearch } from '../search/moves.ts';
import { UNSEEN } from '../search/seen.ts';
import type { HintLine } from './line.ts';
import { bySampling } from './sampling.ts';
import type { Style } from './style.ts';

/**
 * Every move, by how well the moves after it can end, and then the stock. Nothing can be taken back
 * in these games, so each line is one hint long.
 */
export function* clearingLines(rules: Rules, style: Style, start: Position): Generator<HintLine> {
  const moves = movesToSearch(rules, start);
  for (const move of bestFirst(rules, style, start, moves)) yield [rules.playOf(start, move)];
  const bringsUpMove = moves.length === 0 && nextPositions(rules, start).length > 0;
  if (bringsUpMove || unseenInStock(rules, start) > 0) yield ['stock'];
}

function bestFirst(rules: Rules, style: Style, start: Position, moves: Move[]): Move[] {
  if (moves.length < 2) return moves;
  const { declared } = rules;
  const makesChains = declared.kind === 'clearing' && declared.takes.startsWith('neighbour');
  if (makesChains && start.piles.flat().includes(UNSEEN)) return bySampling(rules, start, moves);
  return bySearch(rules, style, start, moves);
}

/** It looks equally far beyond each move, and as far as the style's effort allows. */
function bySearch(rules: Rules, style: Style, start: Position, moves: Move[]): Move[] {
  const outlooks = moves.map((move) => ({
    move,
    open: [rules.afterMove(start, move)],
    best: -Infinity,
  }));
  const countOpen = (): number => outlooks.reduce((count, { open }) => count + open.length, 0);
  for (let effort = countOpen(); effort < style.effort && countOpen() > 0; effort += countOpen()) {
    for (const outlook of outlooks) {
      const onward = new Map<number, Position>();
      for (const position of outlook.open) {
        const next = nextPositions(rules, position);
        if (next.length === 0) outlook.best = Math.max(outlook.best, style.score(position));
        for (const each of next) onward.set(keyOf(rules, each), each);
      }
      outlook.open = [...onward.values()];
    }
  }
  return outlooks
    .map(({ move, open, best }) => ({ move, value: Math.max(best, ...open.map(style.score)) }))
    .sort((a, b) => b.value - a.value)
    .map(({ move }) => move);
}

/** After each of the first moves to be had, turning through as much of a seen stock as need be. */
function nextPositions(rules: Rules, start: Position): Position[] {
  for (let position = start; !rules.isWon(position); ) {
    const moves = movesToSearch(rules, position);
    if (moves.length > 0) return moves.map((move) => rules.afterMove(position, move));
    const turned = rules.useStock(position);
    if (isRefusal(turned) || unseenInStock(rules, position) > 0) break;
    position = turned;
  }
  return [];
}
