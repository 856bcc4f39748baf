import { movesOf, refuseMove } from '../moves.ts';
import { NO_PILE, type Pile } from '../piles.ts';
import type { Position } from '../position.ts';
import type { Refusal } from '../refusals.ts';
import type { Rules, Tap } from '../rules.ts';

export function tapToTake(rules: Rules, position: Position, from: Pile): Tap {
  const moves = movesOf(rules, position, from, 1);
  const [only] = moves;
  if (only && moves.length === 1) return { kind: 'play', play: rules.playOf(position, only) };
  if (rules.discard !== NO_PILE) return { kind: 'pick', partners: moves.map(({ to }) => to) };
  const refusal = refuseMove(rules, position, { from, to: rules.waste, count: 1 }) as Refusal;
  return { kind: 'refusal', refusal };
}
