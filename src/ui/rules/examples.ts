// The positions and moves that illustrate a game's rules, found with the rules themselves.
import { ACE, type Card, rankOf, SUIT_SIZE } from '../../engine/cards.ts';
import { deal } from '../../engine/deal.ts';
import { foundationsOf } from '../../engine/home.ts';
import { liftable } from '../../engine/liftable.ts';
import { refuseMove } from '../../engine/moves.ts';
import type { Move } from '../../engine/notation.ts';
import { takenTo } from '../../engine/pile-specs.ts';
import { NO_PILE, type Pile } from '../../engine/piles.ts';
import { type Position, topOf } from '../../engine/position.ts';
import type { Refusal, RefusalReason } from '../../engine/refusals.ts';
import type { Rules } from '../../engine/rules.ts';

export interface Example {
  card: Card;
  /** The card that it is put on or, for a discard, the one that it is compared with. */
  other: Card;
  /** Null for a legal move. */
  refusal: Refusal | null;
}

const SEED_DIGITS = 32;

export function exampleDeal(rules: Rules, nth = 1): Position {
  return deal(rules, `${nth}`.padStart(SEED_DIGITS, 'c'));
}

/** Every card at home, or every card taken but the aces that must stay. */
export function wonPosition(rules: Rules): Position {
  const { declared } = rules;
  const piles = rules.specs.map((): Card[] => []);
  const keepsAces = declared.kind === 'clearing' && declared.takes === 'outranked';
  const firstEmpty = (among: readonly Pile[]): Pile =>
    among.find((pile) => !piles[pile]?.length) ?? (among[0] as Pile);
  // A fresh deck is whole suits, each from ace to king.
  for (let at = 0; at < rules.deck.length; at += SUIT_SIZE) {
    const suit = rules.deck.slice(at, at + SUIT_SIZE);
    if (keepsAces) piles[firstEmpty(rules.columns)]?.push(suit.shift() as Card);
    const home =
      declared.kind === 'building'
        ? firstEmpty(foundationsOf(rules, suit[0] as Card))
        : takenTo(rules);
    piles[home]?.push(...suit);
  }
  return { piles, down: piles.map(() => 0), turnOvers: 0 };
}

/** The mistake that tells most about this game: where suits or colours matter, a card of the right rank. */
function tellingMistake({ declared }: Rules): RefusalReason {
  if (declared.kind === 'building')
    return (
      { alternating: 'wrong-colour', 'in-suit': 'wrong-suit', 'any-suit': 'wrong-rank' } as const
    )[declared.builds];
  if (declared.takes === 'thirteen') return 'not-thirteen';
  return declared.takes === 'outranked' ? 'not-outranked' : 'not-a-neighbour';
}

function* tries(rules: Rules, position: Position): Generator<Example> {
  const { declared } = rules;
  const free = [...rules.columns, ...rules.places].filter(
    (pile) => liftable(rules, position, pile) > 0,
  );
  const isOntoWaste = declared.kind === 'clearing' && rules.discard === NO_PILE;
  const isDiscard = declared.kind === 'clearing' && declared.takes === 'outranked';
  for (const from of free) {
    for (const onto of isOntoWaste ? [rules.waste] : free.filter((pile) => pile !== from)) {
      const move: Move = { from, to: isDiscard ? rules.discard : onto, count: 1 };
      // A discard is judged by these two cards alone, since the picture shows no others.
      const piles = position.piles.map((cards, pile) =>
        pile === from || pile === onto ? cards : [],
      );
      const refusal = refuseMove(rules, { ...position, piles }, move);
      yield { card: topOf(position, from) as Card, other: topOf(position, onto) as Card, refusal };
    }
  }
}

/** A legal move and an illegal one, from the first deal that has both. */
export function exampleMoves(rules: Rules): [Example, Example] {
  const mistake = tellingMistake(rules);
  for (let nth = 1; ; nth++) {
    const all = [...tries(rules, exampleDeal(rules, nth))].filter(
      ({ card }) => rankOf(card) !== ACE,
    );
    const legal = all.find(({ refusal }) => !refusal);
    const illegal = all.find(({ refusal }) => refusal?.refused === mistake);
    if (legal && illegal) return [legal, illegal];
  }
}
