import type { Card } from '../../engine/cards.ts';
import { cardsHome } from '../../engine/home.ts';
import { type Position, topOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { cardsInStockAndWaste } from '../../engine/stock.ts';
import type { Style } from '../style.ts';
import { type Node, pathTo } from './look-ahead.ts';
import { playsWaste, type Step, showsStock, stepsFrom } from './steps.ts';

/** Of longer ways, and of moves that only tidy: few enough that further presses soon come round. */
const MOST_OF_A_KIND = 4;

/** What further presses offer, in Hint's order. `gains` are those that the look-ahead found. */
export function otherPaths(
  rules: Rules,
  style: Style,
  start: Position,
  gains: readonly Node[],
): Step[][] {
  const worth = ({ position }: Step): number => style.score(position);
  const moves = stepsFrom(rules, start, false)
    .filter(({ play }) => play !== 'stock')
    .sort((a, b) => worth(b) - worth(a));
  const least = style.score(start) + 1;
  const alone = (isOfKind: (step: Step) => boolean): Step[][] =>
    moves.filter(isOfKind).map((step) => [step]);
  const home = alone(({ position }) => cardsHome(rules, position) > cardsHome(rules, start));
  const turning = alone(({ position }) => position.down !== start.down);
  const isUrgent = (step: Step): boolean => [...home, ...turning].flat().includes(step);
  return [
    ...home,
    ...turning,
    ...distinctWays(gains),
    ...alone((step) => playsWaste(rules, step)),
    ...alone((step) => !isUrgent(step) && worth(step) > least).slice(0, MOST_OF_A_KIND),
    ...throughStock(rules, start),
  ];
}

/** The best path for each first move, unless it is only a better one with a detour. */
function distinctWays(gains: readonly Node[]): Step[][] {
  const ways: { path: Node[]; cards: Set<Card> }[] = [];
  for (const gain of gains) {
    const path = pathTo(gain);
    const cards = new Set(path.flatMap(cardMovedBy));
    const isCovered = ways.some(
      (way) =>
        way.path[0] === path[0] ||
        (way.cards.size < cards.size && [...way.cards].every((card) => cards.has(card))),
    );
    if (!isCovered && ways.push({ path, cards }) === MOST_OF_A_KIND) break;
  }
  return ways.map(({ path }) => path);
}

function cardMovedBy({ play, before }: Node): Card[] {
  if (play === 'stock' || !before) return [];
  return [topOf(before.position, play.from, play.count) as Card];
}

/** Using the stock until it shows a new card, or one that can be played. No path, if it never does. */
function throughStock(rules: Rules, start: Position): Step[][] {
  const twoPasses = 2 * (cardsInStockAndWaste(rules, start) + 1);
  const path: Step[] = [];
  for (let position = start; path.length < twoPasses; ) {
    const steps = stepsFrom(rules, position, false);
    const played = path.length > 0 && steps.find((step) => playsWaste(rules, step));
    if (played) return [[...path, played]];
    const turn = steps.find(({ play }) => play === 'stock');
    if (!turn) break;
    path.push(turn);
    if (showsStock(rules, position, turn)) return [path];
    position = turn.position;
  }
  return [];
}
