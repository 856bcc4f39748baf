// What the player's gestures mean, whether they come from a pointer or the keyboard.

import { tapToBestPlace } from './building/tap.ts';
import { tapToTake } from './clearing/tap.ts';
import { homeFor } from './home.ts';
import { liftable } from './liftable.ts';
import { refuseLift, refuseMove } from './moves.ts';
import { type CardPlay, isTake } from './notation.ts';
import { isFoundation } from './pile-specs.ts';
import { NO_PILE, type Pile, type Selection } from './piles.ts';
import { findCard, type Position, topOf } from './position.ts';
import { isRefusal, type Refusal } from './refusals.ts';
import type { Rules, Tap } from './rules.ts';

/**
 * What a tap on these cards does. With a count of 0, it is the best that the pile has. `visited`
 * lists the piles that earlier taps took them from, so that repeated taps reach every column.
 */
export function tap(
  rules: Rules,
  position: Position,
  selection: Selection,
  visited: readonly Pile[] = [],
): Tap {
  const { from, count } = selection;
  if (from === rules.stock && liftable(rules, position, from) === 0) {
    return { kind: 'play', play: 'stock' };
  }
  const refusal = refuseLift(rules, position, { from, count: count || 1 });
  if (refusal) return { kind: 'refusal', refusal };
  const { declared } = rules;
  return declared.kind === 'building'
    ? tapToBestPlace(rules, position, selection, visited)
    : tapToTake(rules, position, from, declared.takes === 'thirteen');
}

/** The play meant by putting cards on a pile, or why there is none. Any foundation means home. */
export function playOnto(
  rules: Rules,
  position: Position,
  { from, count }: Selection,
  pile: Pile,
): CardPlay | Refusal {
  const card = topOf(position, from, count);
  if (card === undefined) return { refused: 'no-such-move' };
  const home = isFoundation(rules, pile) ? homeFor(rules, position, card) : NO_PILE;
  const move = { from, to: home === NO_PILE ? pile : home, count };
  return refuseMove(rules, position, move) ?? rules.playOf(position, move);
}

export interface Route {
  /** Two for a pair, and otherwise one. */
  readonly sources: readonly Selection[];
  /** Where they all end up. */
  readonly to: Pile;
}

/** The cards of a play that is legal in `position`, and where they go. */
export function routeOf(rules: Rules, position: Position, play: CardPlay): Route {
  if (isTake(play) && play.take.length > 1) {
    return { sources: play.take.map((card) => findCard(position, card)), to: rules.discard };
  }
  const move = rules.moveOf(position, play);
  if (isRefusal(move)) throw new Error(`A play that is refused as ${move.refused} has no route.`);
  return { sources: [{ from: move.from, count: move.count }], to: move.to };
}
