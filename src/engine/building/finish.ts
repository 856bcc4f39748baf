import type { Fit } from '../cards.ts';
import { type BuildingGame, reachesWholeStock } from '../declaration.ts';
import { heightAtHome } from '../home.ts';
import { isEmpty, type Position, runLength, sizeOf } from '../position.ts';
import type { KindRules } from '../rules.ts';
import { cardsInStockAndWaste } from '../stock.ts';

/** Whether the lowest card that is out can always be had, so that the rest is only sending home. */
export function offersFinish(game: BuildingGame, rules: KindRules, position: Position): boolean {
  if (!reachesWholeStock(game) && cardsInStockAndWaste(rules, position) > 0) return false;
  const isNoHigher: Fit = (card, under) =>
    heightAtHome(rules, position, card) <= heightAtHome(rules, position, under);
  const fits = game.finishNeedsRuns ? rules.liesOn : isNoHigher;
  return (
    isEmpty(position, rules.reserve) &&
    rules.columns.every((column) => runLength(position, column, fits) === sizeOf(position, column))
  );
}
