import type { Card } from '../../engine/cards.ts';
import { cardsHome } from '../../engine/home.ts';
import type { Move } from '../../engine/notation.ts';
import { cardsIn, downIn, isEmpty, type Position, sizeOf } from '../../engine/position.ts';
import { isRefusal } from '../../engine/refusals.ts';
import type { Rules } from '../../engine/rules.ts';
import { stockGoesRound } from '../../engine/stock.ts';
import { movesToSearch } from '../../search/moves.ts';
import { scramble } from '../hash.ts';
import { worthOf } from './habits.ts';

/** The player gives up after this many actions in a row that gain nothing. */
const PATIENCE = 40;
const RUNS_SHARE = 0.1;

/**
 * Plays a game by habit, with no look ahead and no Undo, and tells how far it got: 1 is a win.
 * Each `attempt` has whims of its own, and the same ones every time.
 */
export function playCasually(rules: Rules, start: Position, attempt: number): number {
  let draws = attempt << 20;
  const whim = (): number => 1 + (scramble(++draws) >>> 0) / 2 ** 32;
  let position = start;
  let furthest = 0;
  for (let idle = 0; idle < PATIENCE; idle++) {
    const after = playOnce(rules, position, whim);
    if (!after) break;
    if (rules.isWon(after) || rules.offersFinish(after)) return 1;
    const progress = howFar(rules, after);
    const usedStock = sizeOf(after, rules.stock) < sizeOf(position, rules.stock);
    if (progress > furthest || (usedStock && !stockGoesRound(rules))) idle = 0;
    furthest = Math.max(furthest, progress);
    position = after;
  }
  return furthest;
}

/** Where only whole runs go home, a game may end with none gone, so the runs so far count a little. */
function howFar(rules: Rules, position: Position): number {
  const { declared, columns, deck, travelsWith, liesOn } = rules;
  if (declared.kind !== 'building' || declared.home !== 'whole-runs') {
    return rules.progress(position);
  }
  let inRuns = cardsHome(rules, position);
  for (const column of columns) {
    const cards = cardsIn(position, column);
    for (let index = downIn(position, column) + 1; index < cards.length; index++) {
      const [card, under] = [cards[index] as Card, cards[index - 1] as Card];
      if (liesOn(card, under) && travelsWith(card, under)) inRuns++;
    }
  }
  return (1 - RUNS_SHARE) * rules.progress(position) + (RUNS_SHARE * inRuns) / deck.length;
}

/** Makes the move that seems best, which a whim can make seem twice as good, or else uses the stock. */
function playOnce(rules: Rules, position: Position, whim: () => number): Position | null {
  const best = { move: null as Move | null, worth: 0, appeal: 0 };
  for (const move of movesToSearch(rules, position)) {
    const worth = worthOf(rules, position, move);
    if (worth === null) continue;
    // Whims choose among the moves that are worth nothing too.
    const appeal = (worth + Number.EPSILON) * whim();
    if (appeal > best.appeal) Object.assign(best, { move, worth, appeal });
  }
  if (best.worth === 0) {
    const turned = rules.useStock(position);
    if (!isRefusal(turned)) return turned;
    // With cards left in the stock, a column must be filled before they can be dealt.
    if (isEmpty(position, rules.stock)) return null;
  }
  return best.move && rules.afterMove(position, best.move);
}
