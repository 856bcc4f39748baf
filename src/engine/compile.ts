import { buildingRules } from './building/rules.ts';
import { clearingRules } from './clearing/rules.ts';
import { type Declaration, turningStockOf } from './declaration.ts';
import { refuseDeclaration } from './declaration-faults.ts';
import { declarationOf, type GameId } from './games.ts';
import type { Rules } from './rules.ts';
import { dealRow, turnStock } from './stock.ts';
import { notationOf } from './words.ts';

const compiled = new Map<GameId, Rules>();

export function rulesOf(game: GameId): Rules {
  const rules = compiled.get(game) ?? compile(game, declarationOf(game));
  compiled.set(game, rules);
  return rules;
}

/** Throws if the declaration asks for something that the rules could not honour. */
export function compile(id: GameId, declared: Declaration): Rules {
  const ofKind = declared.kind === 'building' ? buildingRules(declared) : clearingRules(declared);
  const turning = turningStockOf(declared);
  const useStock = declared.stock && !turning ? dealRow : turnStock;
  const rules: Rules = {
    ...ofKind,
    ...notationOf(ofKind, declared),
    id,
    declared,
    draw: turning?.turns ?? ofKind.columns.length,
    turnOverLimit: (turning?.passes ?? 1) - 1,
    useStock: (position) => useStock(rules, position),
  };
  const fault = refuseDeclaration(rules);
  if (fault) throw new Error(`The declaration of ${id} ${fault}.`);
  return rules;
}
