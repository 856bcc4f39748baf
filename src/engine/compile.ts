import { buildingRules } from './building/rules.ts';
import { clearingRules } from './clearing/rules.ts';
import { type Declaration, turningStockOf } from './declaration.ts';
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

/** It trusts the declaration. The tests put each to `refuseDeclaration`, which the app need not carry. */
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
  return rules;
}
