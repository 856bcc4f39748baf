import type { GameId } from '../engine/games.ts';
import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { buildingLines } from './building/lines.ts';
import type { Style } from './building/style.ts';
import { type ClearingStyle, clearingLines } from './clearing.ts';
import type { HintLine } from './line.ts';
import { fortythieves } from './scores/fortythieves.ts';
import { freecell } from './scores/freecell.ts';
import { klondike } from './scores/klondike.ts';
import { neighbours } from './scores/neighbours.ts';
import { pyramid } from './scores/pyramid.ts';
import { spiderInOneSuit, spiderWithSuits } from './scores/spider.ts';
import { yukon } from './scores/yukon.ts';
import { asSeen } from './seen.ts';

const STYLES: Record<GameId, Style | ClearingStyle> = {
  klondike,
  klondike3: klondike,
  spider1: spiderInOneSuit,
  spider2: spiderWithSuits,
  spider4: spiderWithSuits,
  freecell,
  yukon,
  fortythieves,
  pyramid,
  tripeaks: neighbours,
  golf: neighbours,
};

/** The lines worth following from a position, best first. Each is worked out when it is asked for. */
export function* linesFrom(rules: Rules, position: Position): Generator<HintLine> {
  if (rules.isWon(position)) return;
  const style = STYLES[rules.id];
  const seen = asSeen(rules, position);
  yield* 'depth' in style ? clearingLines(rules, style, seen) : buildingLines(rules, style, seen);
}
