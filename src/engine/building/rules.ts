// The rules of a game that builds down in columns and up on foundations.
import {
  ACE,
  alternates,
  type Card,
  descends,
  descendsInSuit,
  type Fit,
  freshDeck,
  KING,
  makeCard,
  rankOf,
  SUIT_SIZE,
  SUITS,
  suitOf,
} from '../cards.ts';
import { inRows } from '../deal.ts';
import type { BuildingGame } from '../declaration.ts';
import { cardsHome, foundationOf, homeFor } from '../home.ts';
import { isTake, type Move } from '../notation.ts';
import { isColumn, isFoundation, type PileSet, pileNamed, specOf } from '../pile-specs.ts';
import { NO_PILE, type Pile } from '../piles.ts';
import { isEmpty, type Position, runLength, shift, sizeOf, topOf } from '../position.ts';
import type { KindRules } from '../rules.ts';
import { offersFinish } from './finish.ts';
import { pilesOf } from './piles.ts';

const FITS = { alternating: alternates, 'in-suit': descendsInSuit, 'any-suit': descends };

export function buildingRules(game: BuildingGame): KindRules {
  const deck = freshDeck(game.suits ?? SUITS);
  const { liesOn, travelsWith } = fitsOf(game);
  const set = pilesOf(game, liesOn, travelsWith);
  const takenOut = game.startsHome === 'aces' ? deck.filter((card) => rankOf(card) === ACE) : [];
  const dealOrder = dealOrderOf(game, set, takenOut);
  const dealtDown = dealtDownOf(game, set, dealOrder);
  const startsHome = dealOrder.filter((pile) => isFoundation(set, pile)).length;
  const hasTwins = set.foundations.length > SUITS.length;
  const sendsRuns = game.home === 'whole-runs';

  function settle(position: Position, pile: Pile): Position {
    const next = sendsRuns ? sendRunsHome(set, position, pile) : position;
    return set.reserve === NO_PILE ? next : fillFromReserve(set, next, pile);
  }

  const rules: KindRules = {
    ...set,
    deck,
    takenOut,
    dealOrder,
    dealtDown,
    liesOn,
    travelsWith,
    moveOf(position, play) {
      if (isTake(play)) return { refused: 'no-such-move' };
      return hasTwins ? chooseFoundation(set, position, play) : play;
    },
    playOf: (_, move) => move,
    afterMove: (position, move) => settle(settle(shift(position, move), move.to), move.from),
    settle,
    isWon: (position) => isAllHome(rules, position),
    // Cards turned up count too, or Spider would sit at 0 for minutes.
    progress: (position) =>
      (cardsHome(set, position) - startsHome + sum(dealtDown) - sum(position.down)) /
      (deck.length - startsHome + sum(dealtDown)),
    hasFinish: !sendsRuns,
    offersFinish: (position) => !sendsRuns && offersFinish(game, rules, position),
  };
  return rules;
}

const sum = (counts: readonly number[]): number => counts.reduce((all, each) => all + each, 0);

function fitsOf(game: BuildingGame): { liesOn: Fit; travelsWith: Fit } {
  const wrapped = (fits: Fit): Fit => (game.startsHome === 'dealt-card' ? wrapping(fits) : fits);
  const liesOn = wrapped(FITS[game.builds]);
  const together: Record<BuildingGame['moves'], Fit> = {
    'one-card': () => false,
    run: liesOn,
    'run-if-room': liesOn,
    'run-in-suit': wrapped(descendsInSuit),
    'any-face-up': () => true,
  };
  return { liesOn, travelsWith: together[game.moves] };
}

/** A king lies on an ace as an ace of its suit would on a two. */
function wrapping(fits: Fit): Fit {
  return (card, under) =>
    rankOf(card) === KING && rankOf(under) === ACE
      ? fits(makeCard(ACE, suitOf(card)), makeCard(ACE + 1, suitOf(under)))
      : fits(card, under);
}

function dealOrderOf(game: BuildingGame, set: PileSet, takenOut: readonly Card[]): Pile[] {
  const home = set.foundations[0] as Pile;
  return [
    ...takenOut.map(() => home),
    ...Array<Pile>(game.reserve ?? 0).fill(set.reserve),
    ...(set.wraps ? [home] : []),
    ...inRows(game.columns),
    ...inRows(game.thenDeals ?? []),
    ...[...(game.fillsCells ?? '')].map((name) => pileNamed(set, name)),
  ];
}

function dealtDownOf({ faceDown }: BuildingGame, set: PileSet, order: readonly Pile[]): number[] {
  return set.specs.map((_, pile) => {
    const allButTop = Math.max(0, order.filter((to) => to === pile).length - 1);
    if (!isColumn(set, pile)) return pile === set.reserve ? allButTop : 0;
    return faceDown === 'all-but-top' ? allButTop : (faceDown?.[pile] ?? 0);
  });
}

/** One run's leaving may uncover another. */
function sendRunsHome(set: PileSet, position: Position, pile: Pile): Position {
  const top = topOf(position, pile);
  if (top === undefined || rankOf(top) !== ACE || !isColumn(set, pile)) return position;
  if (runLength(position, pile, descendsInSuit) < SUIT_SIZE) return position;
  const run = { from: pile, to: foundationOf(set, top), count: SUIT_SIZE };
  return sendRunsHome(set, shift(position, run, true), pile);
}

function fillFromReserve(set: PileSet, position: Position, pile: Pile): Position {
  const fills = isColumn(set, pile) && isEmpty(position, pile) && !isEmpty(position, set.reserve);
  return fills ? shift(position, { from: set.reserve, to: pile, count: 1 }) : position;
}

/** It is asked at every action, so it stops at the first foundation that is not full. */
function isAllHome({ deck, foundations }: KindRules, position: Position): boolean {
  for (let index = 0; index < foundations.length; index++) {
    if (sizeOf(position, foundations[index] as Pile) * foundations.length < deck.length)
      return false;
  }
  return true;
}

/** A word names a foundation only by its suit, and means the first of that suit that fits. */
function chooseFoundation(set: PileSet, position: Position, move: Move): Move {
  const { from, to, count } = move;
  if (isFoundation(set, from)) {
    const fits = (twin: Pile): boolean =>
      specOf(set, twin).suit === specOf(set, from).suit &&
      sizeOf(position, twin) >= count &&
      set.specs[to]?.accepts?.(set, position, { from: twin, to, count }) === null;
    return { from: set.foundations.find(fits) ?? from, to, count };
  }
  const card = isFoundation(set, to) ? topOf(position, from) : undefined;
  if (card === undefined || specOf(set, to).suit !== suitOf(card)) return move;
  const home = homeFor(set, position, card);
  return home === NO_PILE || home === to ? move : { from, to: home, count };
}
