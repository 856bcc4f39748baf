import { ACE, rankOf } from '../../engine/cards.ts';
import { cardsIn, isEmpty, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { keyOf } from '../../search/key.ts';
import { visitBranches } from './branches.ts';

/** More rows than this hardly ever jam. */
const MOST_ROWS = 6;

/**
 * Where cards leave by being outranked, the stock's last rows may jam: dealt onto a bare table, they
 * never let a column be emptied. They then seal in whatever lies under them, and the game is lost
 * however it was played before. A search would have to try every way of getting there.
 */
export function isLostToLastRows(rules: Rules, position: Position): boolean {
  const { declared, columns } = rules;
  if (declared.kind !== 'clearing' || declared.takes !== 'outranked') return false;
  const stock = cardsIn(position, rules.stock);
  const shortRow = stock.length % columns.length;
  for (let rows = 1; rows <= Math.min(MOST_ROWS, stock.length / columns.length); rows++) {
    const last = stock.slice(0, shortRow + rows * columns.length);
    const piles = position.piles.map((_, pile) => (pile === rules.stock ? last : []));
    if (jams(rules, rules.useStock({ ...position, piles }) as Position)) return true;
  }
  return false;
}

function jams(rules: Rules, start: Position): boolean {
  const reached = new Map([[keyOf(rules, start), start]]);
  for (const position of reached.values()) {
    if (rules.columns.some((column) => isEmpty(position, column))) return false;
    if (isEmpty(position, rules.stock) && holdsOnlyAces(rules, position)) return false;
    visitBranches(rules, position, (_, after) => reached.set(keyOf(rules, after), after));
  }
  return true;
}

const holdsOnlyAces = (rules: Rules, position: Position): boolean =>
  rules.columns.every((column) => cardsIn(position, column).every((card) => rankOf(card) === ACE));
