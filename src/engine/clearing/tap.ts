import { clearsColumn, movesOf, refuseMove } from '../moves.ts';
import { takenTo } from '../pile-specs.ts';
import type { Pile } from '../piles.ts';
import type { Position } from '../position.ts';
import type { Refusal } from '../refusals.ts';
import type { Rules, Tap } from '../rules.ts';

/** Takes the card, or else moves it to an empty column. A card with a choice of partners is picked. */
export function tapToTake(rules: Rules, position: Position, from: Pile, takesPairs: boolean): Tap {
  const moves = movesOf(rules, position, from, 1);
  if (takesPairs && moves.length !== 1)
    return { kind: 'pick', partners: moves.map(({ to }) => to) };
  const take = { from, to: takenTo(rules), count: 1 };
  const move =
    moves.find(({ to }) => takesPairs || to === take.to) ??
    moves.find((each) => !clearsColumn(rules, position, each));
  if (move) return { kind: 'play', play: rules.playOf(position, move) };
  return { kind: 'refusal', refusal: refuseMove(rules, position, take) as Refusal };
}
