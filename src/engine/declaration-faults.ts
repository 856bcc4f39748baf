import { type BuildingGame, type ClearingGame, turningStockOf } from './declaration.ts';
import { CELL_NAMES, COLUMN_NAMES } from './pile-specs.ts';
import { NO_PILE } from './piles.ts';
import type { Rules } from './rules.ts';

/** Each fault, as the end of a sentence, and whether the declaration has it. */
type Faults = Record<string, boolean>;

/** Why the compiled rules are not what was declared; null if they are. */
export function refuseDeclaration(rules: Rules): string | null {
  const { declared } = rules;
  const leftOver = rules.deck.length - rules.dealOrder.length;
  const { turns = 1, passes = 1 } = turningStockOf(declared) ?? {};
  const faults: Faults = {
    'has too many columns': rules.columns.length > COLUMN_NAMES.length,
    'deals to a pile that it lacks': rules.dealOrder.includes(NO_PILE),
    'deals more cards than it has': leftOver < 0,
    'needs a stock if cards are left over, and only then': leftOver > 0 !== !!declared.stock,
    'has a stock that turns nothing': turns < 1 || passes < 1,
    ...(declared.kind === 'building' ? buildingFaults(declared, rules) : clearingFaults(declared)),
  };
  return Object.keys(faults).find((fault) => faults[fault]) ?? null;
}

function buildingFaults(game: BuildingGame, rules: Rules): Faults {
  const hasNoTop = (down: number, column: number): boolean =>
    down > 0 && down >= rules.dealOrder.filter((pile) => pile === column).length;
  const lists = [game.thenDeals, game.faceDown].filter(Array.isArray);
  return {
    'has too many cells': (game.cells ?? 0) > CELL_NAMES.length,
    'needs one number for each column': lists.some(({ length }) => length !== game.columns.length),
    'leaves a top card face down': rules.dealtDown.some(hasNoTop),
    'starts a foundation that takes only whole runs':
      game.home === 'whole-runs' && !!game.startsHome,
    'wraps ranks, so cards must stay home and no column can wait for a king':
      rules.wraps && (game.home !== 'cards-stay' || game.emptyColumn === 'king'),
  };
}

function clearingFaults(game: ClearingGame): Faults {
  const turning = turningStockOf(game);
  const dealsRows = !!game.stock && !turning;
  return {
    'must start the waste if cards are taken onto it, and only then':
      game.takes.startsWith('neighbour') !== !!game.startsWaste,
    'turns back a waste that cards are taken onto':
      !!game.startsWaste && (turning?.passes ?? 1) > 1,
    'needs columns and a stock that deals rows to take outranked cards, and only then':
      (game.takes === 'outranked') !== dealsRows || (dealsRows && 'places' in game.layout),
  };
}
