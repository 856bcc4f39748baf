// What a move must do for each sentence of a lesson to be true of it.
import { ACE, KING, rankOf } from '../src/engine/cards.ts';
import { cardsHome } from '../src/engine/home.ts';
import { isCell, isColumn, isFoundation } from '../src/engine/pile-specs.ts';
import { cardsIn, isEmpty, topOf, turnsCard } from '../src/engine/position.ts';

const JACK = 11;
const builds = (rules, { before, move }) =>
  !!move && isColumn(rules, move.to) && !isEmpty(before, move.to);
const acrossColumns = (rules, step) => builds(rules, step) && isColumn(rules, step.move.from);
const oneAcross = (rules, step) => acrossColumns(rules, step) && step.move.count === 1;
const goesHome = (rules, { move }) => !!move && isFoundation(rules, move.to);
/** And not by moving a whole column, which gains nothing. */
const opensColumn = (rules, { before, after, move }) =>
  !!move &&
  isColumn(rules, move.to) &&
  isEmpty(before, move.to) &&
  !(isColumn(rules, move.from) && isEmpty(after, move.from));
const toCell = (rules, { move }) => !!move && isCell(rules, move.to) && isColumn(rules, move.from);
const usesStock = (_, { play }) => play === 'stock';
const ranksTaken = ({ play }) => (play.take ?? []).map(rankOf);
const inLayout = (rules, step) =>
  ranksTaken(step).length === 2 &&
  [step.move.from, step.move.to].every((pile) => rules.places.includes(pile));
const pairsWith = (pile) => (rules, step) =>
  ranksTaken(step).length === 2 &&
  [step.move.from, step.move.to].includes(rules[pile]) &&
  [step.move.from, step.move.to].some((each) => rules.places.includes(each));
const rise = (rules, { before, move }) =>
  move ? rankOf(move.card) - rankOf(topOf(before, rules.waste)) : 0;

function isOutOfOrder(rules, { before, move }) {
  const [under, over] = cardsIn(before, move.from).slice(-move.count);
  return over !== undefined && !rules.liesOn(over, under);
}

export const SHOWS = {
  ace: (rules, step) => goesHome(rules, step) && rankOf(step.move.card) === ACE,
  nextHome: (rules, step) => goesHome(rules, step) && rankOf(step.move.card) > ACE,
  alternate: oneAcross,
  descend: oneAcross,
  reveal: (rules, step) => acrossColumns(rules, step) && turnsCard(step.before, step.move),
  run: (rules, step) => acrossColumns(rules, step) && step.move.count > 1,
  group: (rules, step) => acrossColumns(rules, step) && isOutOfOrder(rules, step),
  king: opensColumn,
  anyCard: (rules, step) => opensColumn(rules, step) && rankOf(step.move.card) < KING,
  empty: (rules, step) => acrossColumns(rules, step) && isEmpty(step.after, step.move.from),
  stock: usesStock,
  row: usesStock,
  draw: usesStock,
  waste: (rules, step) => builds(rules, step) && step.move.from === rules.waste,
  wholeRun: (rules, step) =>
    builds(rules, step) && cardsHome(rules, step.after) > cardsHome(rules, step.before),
  cell: toCell,
  shortRun: (rules, step) => acrossColumns(rules, step) && step.move.count > 1,
  pair: (rules, step) => inLayout(rules, step) && Math.max(...ranksTaken(step)) < JACK,
  courts: (rules, step) => inLayout(rules, step) && Math.max(...ranksTaken(step)) >= JACK,
  loneKing: (rules, step) => ranksTaken(step).length === 1 && rules.places.includes(step.move.from),
  freed: (rules, step) =>
    !!step.move &&
    rules.places.includes(step.move.from) &&
    rules.specs[step.move.from].coveredBy.length > 0,
  stockPair: pairsWith('stock'),
  wastePair: pairsWith('waste'),
  up: (rules, step) => rise(rules, step) === 1,
  down: (rules, step) => rise(rules, step) === -1,
  chain: (rules, step) => Math.abs(rise(rules, step)) === 1,
  wrap: (rules, step) => Math.abs(rise(rules, step)) === KING - ACE,
};
