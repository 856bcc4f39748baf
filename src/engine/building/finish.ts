import type { Fit } from '../cards.ts';
import { type BuildingGame, turningStockOf } from '../declaration.ts';
import { heightAtHome } from '../home.ts';
import { isEmpty, type Position, runLength, sizeOf } from '../position.ts';
import type { KindRules } from '../rules.ts';
import { cardsInStockAndWaste } from '../stock.ts';

/** Whether the lowest card that is out can always be had, so that the rest is only sending home. */
export function offersFinish(game: BuildingGame, rules: KindRules, position: Position): boolean {
  const stock = turningStockOf(game);
  const reachesEveryCard = stock?.turns === 1 && stock.passes === Infinity;
  if (!reachesEveryCard && cardsInStockAndWaste(rules, position) > 0) return false;
  const isNoHigher: Fit = (card, under) =>
    heightAtHome(rules, position, card) <= heightAtHome(rules, position, under);
  const fits = game.finishNeedsRuns ? rules.liesOn : isNoHigher;
  return (
    isEmpty(position, rules.reserve) &&
    rules.columns.every((column) => runLength(position, column, fits) === sizeOf(position, column))
  );
}
