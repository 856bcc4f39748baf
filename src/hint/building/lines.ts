import type { Card } from '../../engine/cards.ts';
import { cardsHome } from '../../engine/home.ts';
import { movesFrom } from '../../engine/moves.ts';
import { isFoundation } from '../../engine/pile-specs.ts';
import { cardsIn, downIn, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { cardsInStockAndWaste, unseenInStock } from '../../engine/stock.ts';
import { keyOf } from '../../search/key.ts';
import type { Hint, HintLine } from '../line.ts';
import type { Style } from '../style.ts';
import { lastResort, lookAhead, type Node, pathTo } from './look-ahead.ts';
import { otherPaths } from './other-paths.ts';
import { type Step, stepsFrom } from './steps.ts';

/**
 * The lines worth following in a building game, best first. Each is worked out only when it is asked
 * for. Two may start alike.
 */
export function* buildingLines(rules: Rules, style: Style, start: Position): Generator<HintLine> {
  const { best, gains } = bestPath(rules, style, start);
  if (!best) return;
  yield* lineAlong(rules, style, start, best);
  for (const path of otherPaths(rules, style, start, gains))
    yield* lineAlong(rules, style, start, path);
}

/** No line, if going on from the path only comes back to the start. */
function lineAlong(rules: Rules, style: Style, start: Position, path: Step[]): HintLine[] {
  const [hint, ...onward] = straighten(rules, start, carryOn(rules, style, start, path));
  return hint ? [[hint, ...onward]] : [];
}

function bestPath(
  rules: Rules,
  style: Style,
  start: Position,
): { best: Step[] | null; gains: readonly Node[] } {
  const { gains, stock, tidiest } = lookAhead(rules, style, start);
  let end = gains[0] ?? stock;
  if (!end) {
    const { gain, wastePlay } = lastResort(rules, start);
    end = gain ?? tidiest ?? wastePlay;
  }
  return { best: end && pathTo(end), gains };
}

/**
 * Goes on from a path until something has happened that no move can take back. Hints cannot return
 * to a position from before that, and `straighten` sees that they return to none on the way.
 */
function carryOn(rules: Rules, style: Style, start: Position, first: readonly Step[]): Step[] {
  const path = [...first];
  while (!isLasting(rules, start, path)) {
    const { best } = bestPath(rules, style, (path.at(-1) as Step).position);
    if (!best) break;
    path.push(...best);
  }
  return path;
}

function isLasting(rules: Rules, start: Position, path: readonly Step[]): boolean {
  const { play, position } = path.at(-1) as Step;
  if (position.down !== start.down || rules.isWon(position)) return true;
  if (unseenInStock(rules, position) < unseenInStock(rules, start)) return true;
  if (play === 'stock') return false;
  if (isFoundation(rules, play.to) && movesFrom(rules, position, play.to).length > 0) return false;
  return (
    cardsHome(rules, position) > cardsHome(rules, start) ||
    cardsInStockAndWaste(rules, position) < cardsInStockAndWaste(rules, start) ||
    countMisfits(rules, position) < countMisfits(rules, start)
  );
}

/** The face-up cards that lie where no move could put them back. */
function countMisfits(rules: Rules, position: Position): number {
  return rules.columns.flatMap((column) => {
    const cards = cardsIn(position, column).slice(downIn(position, column));
    return cards.filter(
      (card, index) => index > 0 && !rules.liesOn(card, cards[index - 1] as Card),
    );
  }).length;
}

/** The plays of a path without its detours: each is the one that gets furthest along it. */
function straighten(rules: Rules, start: Position, path: readonly Step[]): Hint[] {
  const places = new Map(path.map(({ position }, index) => [keyOf(rules, position), index]));
  const placeOf = (position: Position): number => places.get(keyOf(rules, position)) ?? -1;
  const plays: Hint[] = [];
  for (let position = start; placeOf(position) < path.length - 1; ) {
    const furthest = stepsFrom(rules, position, true).reduce((held, step) =>
      placeOf(step.position) > placeOf(held.position) ? step : held,
    );
    plays.push(furthest.play);
    position = furthest.position;
  }
  return plays;
}
