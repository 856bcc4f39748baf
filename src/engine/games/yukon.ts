import { best } from '../best.ts';
import { buildingGame, isAllRuns } from '../building/game.ts';
import { columns, foundations } from '../building/piles.ts';
import { EFFORT, firstStep, type Search } from '../building/search.ts';
import { alternates, type Card, isRedSuit, KING, rankOf, SUITS, suitOf } from '../cards.ts';
import { inRows } from '../deal.ts';
import { rankHome } from '../home.ts';
import { legalMoves } from '../moves.ts';
import type { Move } from '../notation.ts';
import { isFoundation } from '../pile-specs.ts';
import { downIn, type Position, topOf, turnsCard } from '../position.ts';
import type { Rules } from '../rules.ts';

export const yukon: Rules = buildingGame({
  id: 'yukon',
  suits: 'CDHS',
  columns: columns(7, { liesOn: alternates, travelsWith: () => true, kingsOnly: true }),
  side: foundations('CDHS', { takesBack: true }),
  dealOrder: [...inRows([1, 2, 3, 4, 5, 6, 7]), ...inRows([0, 4, 4, 4, 4, 4, 4])],
  dealtDown: [0, 1, 2, 3, 4, 5, 6],
  isSafeHome,
  offersFinish: (rules, position) => isAllRuns(rules, position, alternates),
  hint,
});

/** Even an ace may need a two, to carry off what lies on it, so all that could build on it is home. */
function isSafeHome(rules: Rules, position: Position, { from }: Move): boolean {
  const card = topOf(position, from) as Card;
  return [...SUITS].every((_, suit) => {
    const below = isRedSuit(suit) === isRedSuit(suitOf(card)) ? 2 : 1;
    return rankHome(rules, position, suit) >= rankOf(card) - below;
  });
}

const goesHome = ({ to }: Move): boolean => isFoundation(yukon, to);
const goesForward = (_: Position, { from }: Move): boolean => !isFoundation(yukon, from);

/** The cards leave a spot that no move could put them back on. A game has only so many such moves. */
function isLasting(position: Position, move: Move): boolean {
  if (!goesForward(position, move)) return false;
  const card = topOf(position, move.from, move.count) as Card;
  const under = topOf(position, move.from, move.count + 1);
  if (under === undefined) return rankOf(card) !== KING;
  return turnsCard(position, move) || !alternates(card, under);
}

const TO_TURN: Search = { isGoal: turnsCard, allows: goesForward, mostPositions: EFFORT.quick };
const TO_LASTING_BY_ANY_MOVE: Search = { isGoal: isLasting, mostPositions: EFFORT.thorough };
const TO_LASTING: Search = { ...TO_LASTING_BY_ANY_MOVE, allows: goesForward };
const TO_HOME: Search = { ...TO_LASTING, isGoal: (_, move) => goesHome(move) };

function hint(rules: Rules, position: Position): Move | null {
  const moves = legalMoves(rules, position);
  const homeward = moves.filter(goesHome);
  if (rules.offersFinish(position)) return homeward[0] ?? null;
  // A card waits if the only way on is to bring it back, or hints would shuttle it to and fro.
  const canStayHome = (move: Move): boolean =>
    isLasting(position, move) ||
    firstStep(rules, rules.afterMove(position, move), TO_LASTING) !== null;
  return (
    homeward.find((move) => turnsCard(position, move)) ??
    homeward.find(canStayHome) ??
    best(moves, (move) => (turnsCard(position, move) ? downIn(position, move.from) : 0)) ??
    firstStep(rules, position, TO_TURN) ??
    firstStep(rules, position, TO_LASTING) ??
    firstStep(rules, position, TO_LASTING_BY_ANY_MOVE) ??
    firstStep(rules, position, TO_HOME)
  );
}
