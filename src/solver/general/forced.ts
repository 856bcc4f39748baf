import { type Card, isRedSuit, suitOf } from '../../engine/cards.ts';
import type { BuildingGame } from '../../engine/declaration.ts';
import { heightAtHome, homeFor, lowestFoundation } from '../../engine/home.ts';
import type { Move } from '../../engine/notation.ts';
import { isFoundation } from '../../engine/pile-specs.ts';
import { NO_PILE, type Pile } from '../../engine/piles.ts';
import { type Position, topOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { isSafeHome } from '../../engine/safe.ts';
import { waitsForFullColumns } from '../../engine/stock.ts';

/** The move home of a pile's top card, if no win is lost by making it at once. */
export function forcedMove(rules: Rules, position: Position, from: Pile): Move | null {
  const { declared } = rules;
  const card = topOf(position, from);
  if (card === undefined || declared.kind !== 'building' || declared.home === 'whole-runs') {
    return null;
  }
  const to = homeFor(rules, position, card);
  if (to === NO_PILE || from === rules.stock || isFoundation(rules, from)) return null;
  // Taking a waste card changes which come up next, and an emptied column may stop a row.
  if ((from === rules.waste && rules.draw > 1) || waitsForFullColumns(rules)) return null;
  const move = { from, to, count: 1 };
  // A card that carries others, or that the last rank can lie on, is needed for longer.
  const isSafe =
    declared.moves === 'any-face-up' || rules.wraps
      ? isSafeHome(rules, position, move)
      : isNeverNeeded(declared, rules, position, card);
  return isSafe ? move : null;
}

/** Whatever could lie on the card can go home instead, and so can whatever could lie on that. */
function isNeverNeeded(game: BuildingGame, rules: Rules, position: Position, card: Card): boolean {
  const height = heightAtHome(rules, position, card);
  return rules.foundationsBySuit.every((_, suit) => {
    const home = lowestFoundation(rules, position, suit);
    if (suit === suitOf(card)) return home >= height;
    if (game.builds === 'in-suit') return true;
    const couldLieOnIt = game.builds === 'any-suit' || isRedSuit(suit) !== isRedSuit(suitOf(card));
    return home >= height - (couldLieOnIt ? 1 : 2);
  });
}
