import { best } from '../best.ts';
import { buildingGame, isAllRuns } from '../building/game.ts';
import { columns, foundations, singleMovesCarry, waste } from '../building/piles.ts';
import { EFFORT, firstStep, type Search } from '../building/search.ts';
import { type Card, descendsInSuit, rankOf, suitOf } from '../cards.ts';
import { inRows } from '../deal.ts';
import { rankHome } from '../home.ts';
import { clearsColumn, legalMoves } from '../moves.ts';
import type { Move } from '../notation.ts';
import { isFoundation, stock } from '../pile-specs.ts';
import { isEmpty, type Position, runLength, sizeOf, topOf } from '../position.ts';
import type { Hint, Rules } from '../rules.ts';
import { cardsInReserve } from '../stock.ts';

export const fortythieves: Rules = buildingGame({
  id: 'fortythieves',
  suits: 'CDHSCDHS',
  columns: columns(10, { liesOn: descendsInSuit, runLimit: singleMovesCarry }),
  side: [stock(), waste(1), ...foundations('CCDDHHSS')],
  dealOrder: inRows([4, 4, 4, 4, 4, 4, 4, 4, 4, 4]),
  isSafeHome,
  offersFinish: (rules, position) =>
    cardsInReserve(rules, position) === 0 && isAllRuns(rules, position, descendsInSuit),
  hint,
});

/** Both cards of the rank below are home, so neither needs it, and its twin still has a place. */
function isSafeHome(rules: Rules, position: Position, { from }: Move): boolean {
  const card = topOf(position, from) as Card;
  return rankHome(rules, position, suitOf(card)) >= rankOf(card) - 1;
}

const goesHome = ({ to }: Move): boolean => isFoundation(fortythieves, to);
const playsWaste = ({ from }: Move): boolean => from === fortythieves.waste;

const isProgress: Search['isGoal'] = (_, move) => goesHome(move) || playsWaste(move);

/** To progress that spends no empty column on the waste's card. */
const TO_GAIN: Search = {
  isGoal: isProgress,
  allows: (position, move) => !playsWaste(move) || !isEmpty(position, move.to),
  mostPositions: EFFORT.quick,
};
const TO_ANY_PROGRESS: Search = { isGoal: isProgress, mostPositions: EFFORT.thorough };

/** Puts a whole run on a card that it continues, which leaves one run fewer. */
function joinWorth(rules: Rules, position: Position, move: Move): number {
  const isWholeRun = move.count === runLength(position, move.from, descendsInSuit);
  if (!isWholeRun || isEmpty(position, move.to)) return 0;
  return clearsColumn(rules, position, move) ? 2 : 1 / sizeOf(position, move.from);
}

function hint(rules: Rules, position: Position): Hint | null {
  const moves = legalMoves(rules, position);
  const gain = moves.find(goesHome) ?? firstStep(rules, position, TO_GAIN);
  if (gain) return gain;
  const join = best(moves, (move) => joinWorth(rules, position, move));
  if (isEmpty(position, rules.stock)) return firstStep(rules, position, TO_ANY_PROGRESS) ?? join;
  return join ?? moves.find(playsWaste) ?? 'stock';
}
