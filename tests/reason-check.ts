// Reads a reason as a player would, in English, and holds it against what the line does. It shares
// only the engine with the code that gives the reasons.
import { cardName, rankOf, suitOf } from '../src/engine/cards.ts';
import { legalMoves, play } from '../src/engine/moves.ts';

export const VAGUE = 'keeps the win in reach';

const RANKS = { ace: 'A', 10: 'T', jack: 'J', queen: 'Q', king: 'K' };
const CARD = /(ace|\d+|jack|queen|king) of (clubs|diamonds|hearts|spades)/g;
const name = (card) => (card === undefined ? null : cardName(card));
const top = (position, pile) => position.piles[pile]?.at(-1);
const pileOf = (position, card) => position.piles.findIndex((cards) => cards.includes(card));
const count = (position, piles) => piles.flatMap((pile) => position.piles[pile]).length;

/** Each action, with the cards that it takes up, the pile that they leave and the card they land on. */
export function follow(rules, start, plays) {
  let after = start;
  return plays.map((action) => {
    const before = after;
    after = play(rules, before, action);
    // A word does not say which of a suit's two foundations it means.
    const move = action.count ? rules.moveOf(before, action) : {};
    const cards = action.take ?? before.piles[move.from]?.slice(-move.count) ?? [];
    const from = cards.length > 0 ? pileOf(before, cards[0]) : undefined;
    const { to } = move;
    return { action, before, after, cards, lead: name(cards[0]), from, to, host: top(before, to) };
  });
}

/** Whether the game's declaration lets a card lie on another. */
function fits({ declared: { builds, startsHome } }, card, under) {
  const isRed = (each) => [1, 2].includes(suitOf(each));
  const gaps = startsHome === 'dealt-card' ? [1, -12] : [1];
  if (!gaps.includes(rankOf(under) - rankOf(card))) return false;
  if (builds === 'in-suit') return suitOf(card) === suitOf(under);
  return builds === 'any-suit' || isRed(card) !== isRed(under);
}

const acesHigh = (card) => (rankOf(card) + 11) % 13;
const outranks = (card, other) =>
  suitOf(card) === suitOf(other) && acesHigh(card) > acesHigh(other);

/** No card that is still out could want to lie on it. */
export function isNeedless(rules, position, card) {
  const { moves, startsHome } = rules.declared;
  const home = new Set(rules.foundations.flatMap((pile) => position.piles[pile]));
  const goesHomeInstead = (each) =>
    rankOf(each) === 1 && moves !== 'any-face-up' && startsHome !== 'dealt-card';
  // With two decks, the other foundation of its suit may come to want it.
  const leadsUpToIt = (each) =>
    rules.deck.length > 52 && suitOf(each) === suitOf(card) && rankOf(each) === rankOf(card) - 1;
  const needsIt = (each) =>
    leadsUpToIt(each) || (fits(rules, each, card) && !goesHomeInstead(each));
  return rules.deck.every((each) => home.has(each) || !needsIt(each));
}

/** Null if the words are true of `steps[at]`, and otherwise what is wrong. */
export function faultOf(rules, steps, at, words) {
  const named = [...words.matchAll(CARD)].map(
    ([, rank, suit]) => (RANKS[rank] ?? rank) + suit[0].toUpperCase(),
  );
  const form = words.replace(CARD, '@');
  const claim = claimsAbout(rules, steps, at, Number(/\d+/.exec(form)))[form.replace(/\d+/, '#')];
  if (!claim) return `nothing checks "${words}"`;
  return claim(...named) ? null : `action ${at + 1}: "${words}" is false`;
}

function claimsAbout(rules, steps, at, number) {
  const { action, before, after, cards, lead, from, to, host } = steps[at];
  const later = steps.slice(at + 1);
  const { stock, waste, reserve, columns, cells, foundations, declared } = rules;
  const isTake = 'take' in Object(action);
  const isClearing = declared.kind === 'clearing';
  const isTurn = action === 'stock';
  const isHome = (pile) => foundations.includes(pile);
  const touching = (pile) =>
    later.filter((step) => `${step.before.piles[pile]}` !== `${step.after.piles[pile]}`);
  const [nextHere] = touching(from);
  const [nextThere] = touching(to);
  const nextPlay = later.find((step) => step.action !== 'stock');
  const emptied = (kind) => kind.includes(from) && after.piles[from].length === 0;
  const takes = (step, card) => step.cards.map(name).includes(card);
  const find = (card) => rules.deck.find((each) => name(each) === card);
  const isFree = (position, card) => {
    const pile = pileOf(position, card);
    const isClear = rules.specs[pile].coveredBy.every((over) => top(position, over) === undefined);
    return isClear && top(position, pile) === card;
  };
  /** The steps that take more cards from the same pile, and the step that ends them. */
  const dig = touching(from);
  const digEnd = dig.findIndex((step) => step.from !== from);
  const digging = digEnd < 0 ? dig : dig.slice(0, digEnd);
  const turnsTo = (card) => isTurn && name(top(nextPlay.before, waste)) === card;
  const pairsFromStock = (card) =>
    isTurn && name(top(nextPlay.before, stock)) === card && takes(nextPlay, card);
  const comesUp = (start, card) => {
    let position = start;
    for (let turn = 0; turn < 40 && position.piles; turn++) {
      if (name(top(position, waste)) === card) return true;
      position = play(rules, position, 'stock');
    }
    return false;
  };
  const freesNext = (card) => nextHere.from === from && nextHere.lead === card;

  return {
    [VAGUE]: () => rules.isWon(steps.at(-1).after),
    'wins the game': () => rules.isWon(after),
    'sends all the other cards home': () => action === 'finish' && rules.isWon(after),
    'leaves nothing to do but Finish': () =>
      rules.offersFinish(after) && !rules.offersFinish(before),
    'completes a run, which goes home': () =>
      count(after, foundations) >= count(before, foundations) + 13,
    'sends the @ home': (card) => lead === card && isHome(to),
    'sends the @ home, as no card needs it': (card) =>
      lead === card && isHome(to) && isNeedless(rules, before, cards[0]),
    'turns up the @': (card) =>
      before.down.some((down, pile) => after.down[pile] < down && name(top(after, pile)) === card),
    'makes a run of # cards': () => {
      const run = after.piles[to].slice(after.down[to]).reverse();
      const goesOn = (each, depth) =>
        depth === 0 ||
        (fits(rules, run[depth - 1], each) &&
          (declared.moves !== 'run-in-suit' || suitOf(each) === suitOf(run[0])));
      const length = [...run.map(goesOn), false].indexOf(false);
      return length === number && number > cards.length;
    },
    'moves the @ off a card that it does not fit': (card) =>
      lead === card && !fits(rules, cards[0], top(after, from)),
    'empties a column': () => emptied(columns),
    'empties a cell': () => emptied(cells),
    'clears a peak': () => isTake && from < 3,
    'takes a king, which needs no partner': () =>
      declared.takes === 'thirteen' && cards.length === 1 && lead[0] === 'K',
    'discards the @, as the @ is higher': (card, other) =>
      isTake &&
      lead === card &&
      isFree(before, find(other)) &&
      columns.includes(pileOf(before, find(other))) &&
      outranks(find(other), cards[0]),
    'brings the @ out of the reserve': (card) =>
      name(top(before, reserve)) === card && pileOf(after, top(before, reserve)) !== reserve,
    'frees the @': (card) =>
      isClearing
        ? isFree(after, find(card)) &&
          !isFree(before, find(card)) &&
          later.some((step) => takes(step, card))
        : freesNext(card) && name(top(after, from)) === card,
    'frees the @ to go home': (card) => freesNext(card) && isHome(nextHere.to),
    'frees the @ and the cards on it': (card) => freesNext(card) && nextHere.cards.length > 1,
    'uncovers the @ for the @': (card, other) =>
      name(top(after, from)) === card &&
      (isClearing
        ? later[0].action.take && later[0].lead === other && outranks(find(card), find(other))
        : nextHere.to === from && nextHere.lead === other),
    'digs towards the @': (card) =>
      isTake
        ? cards.some((each) =>
            rules.specs[pileOf(before, find(card))].coveredBy.includes(pileOf(before, each)),
          )
        : digging.some((step) => step.lead === card && isHome(step.to)) ||
          (digging.length > 0 && dig[digEnd].to === from && name(dig[digEnd].host) === card),
    'digs towards a face-down card': () =>
      digging.some((step) => step.after.down[from] < before.down[from]),
    'works towards an empty column': () =>
      columns.includes(from) && digging.some((step) => step.after.piles[from].length === 0),
    'empties a column for the @': (card) => emptied(columns) && nextHere.lead === card,
    'empties a cell for the @': (card) => emptied(cells) && nextHere.lead === card,
    'makes room to move # cards, from the @ down': (card) =>
      declared.moves === 'run-if-room' &&
      emptied(declared.emptyColumn === 'anything' ? [...cells, ...columns] : cells) &&
      later.some((step) => {
        const isEmpty = (pile) => pile !== step.to && step.before.piles[pile].length === 0;
        const room = (piles) => piles.filter((pile) => pile !== from && isEmpty(pile)).length;
        const doublings = declared.emptyColumn === 'anything' ? room(columns) : 0;
        const isTooLongWithout = number > (room(cells) + 1) * 2 ** doublings;
        return step.lead === card && step.cards.length === number && isTooLongWithout;
      }),
    'makes a place for the @': (card) =>
      later.find((step) => step.host === cards.at(-1)).lead === card,
    'lets the @ follow it home': (card) =>
      isHome(to) && later.some((step) => step.lead === card && name(step.host) === lead),
    'fills a column, so that a row can be dealt': () =>
      host === undefined &&
      play(rules, before, 'stock').refused === 'empty-column' &&
      nextThere.action === 'stock',
    'lets the next row put the @ on the @': (card, other) =>
      [from, to].some((pile) => {
        const [row] = touching(pile);
        const dealt = row?.before.piles[stock].at(-1 - pile);
        const isMeant = name(dealt) === card && name(top(after, pile)) === other;
        return (
          row?.action === 'stock' && isMeant && (isClearing || fits(rules, dealt, top(after, pile)))
        );
      }),
    'shifts the stock, so that the @ comes up': (card) =>
      comesUp(after, card) && !comesUp(before, card) && later.some((step) => step.lead === card),
    'plays the @ before the stock buries it': (card) =>
      lead === card && from === waste && later[0].action === 'stock',
    'starts a chain of # cards': () =>
      steps.slice(at, at + number).filter((step) => step.action.take).length === number &&
      !steps[at + number]?.action.take,
    'leads on to the @': (card) => isTake && later[0].lead === card,
    'turns the stock to reach the @': (card) =>
      (turnsTo(card) && takes(nextPlay, card)) || pairsFromStock(card),
    'turns to the @, for the @': (card, other) =>
      takes(nextPlay, other) && (turnsTo(card) || pairsFromStock(card)),
    'turns on to the @: taking the @ would shift the stock': (card, other) =>
      turnsTo(card) &&
      rules.draw > 1 &&
      before.turnOvers < rules.turnOverLimit &&
      name(top(before, waste)) === other,
    'turns the stock, and saves the @ for later': (card) =>
      isTurn &&
      legalMoves(rules, before).some((move) => name(top(before, move.from)) === card) &&
      later.some((step) => takes(step, card)),
    'deals a row, which brings the @ into play': (card) =>
      isTurn &&
      before.piles[stock]
        .slice(-columns.length)
        .filter((each) => name(each) === card)
        .some((each) => later.some((step) => step.cards[0] === each || step.host === each)),
  };
}
