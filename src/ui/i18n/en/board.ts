import type { GameId } from '../../../engine/games.ts';
import type { RefusalReason } from '../../../engine/refusals.ts';
import { count } from './count.ts';

/** A family's name, and a variant's. */
type Pair = [string, string];

/** The names of the games, and all that is said about their cards. */
export const boardStrings = {
  games: {
    klondike: ['Klondike', 'Turn one'],
    spider1: ['Spider', 'One suit'],
    spider2: ['Spider', 'Two suits'],
    freecell: ['FreeCell', 'Four cells'],
    klondike3: ['Klondike', 'Turn three'],
    spider4: ['Spider', 'Four suits'],
    pyramid: ['Pyramid', 'Pairs to 13'],
    tripeaks: ['TriPeaks', 'Up or down'],
    golf: ['Golf', 'Seven columns'],
    yukon: ['Yukon', 'No stock'],
    fortythieves: ['Forty Thieves', 'Two decks'],
  } satisfies Record<GameId, Pair> as Record<GameId, Pair>,
  cards: {
    ranks: ['Ace', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'Jack', 'Queen', 'King'],
    suits: ['clubs', 'diamonds', 'hearts', 'spades'],
    name: (rank: string, suit: string) => `${rank} of ${suit}`,
  },
  piles: {
    column: (number: number) => `Column ${number}`,
    cell: (number: number) => `Cell ${number}`,
    foundation: (suit: string) => `Foundation of ${suit}`,
    waste: 'Waste',
    stock: 'Stock',
    empty: 'empty',
    turnOver: 'empty, turns the waste over',
    faceDown: (number: number) => `${number} face down`,
    discard: 'Taken',
    covered: 'covered',
    place: (row: number, number: number) => `Row ${row}, place ${number}`,
    cards: (number: number) => count(number, 'card'),
    left: {
      cards: (number: number) => `${count(number, 'card')} left`,
      rows: (number: number) => `${count(number, 'row')} left`,
    },
  },
  say: {
    welcome: 'Cards are on the table. Arrow keys pick a pile, and Enter moves from it.',
    move: (cards: string, from: string, to: string) => `${cards} from ${from} to ${to}`,
    run: (card: string, more: number) => `${card} and ${more} more`,
    turned: (card: string) => `Turned up ${card}`,
    turnedOver: 'Turned the waste over',
    dealtRow: (cards: string) => `Dealt ${cards}`,
    stock: 'Use the stock',
    undone: (action: string) => `Undone: ${action}`,
    hint: (action: string) => `Hint: ${action}`,
    lifted: (cards: string, pairs: boolean) =>
      `Holding ${cards}. Choose a ${pairs ? 'card' : 'pile'}.`,
    putDown: 'Put down',
    noHint: 'No useful move is left. Try Undo, or a new deal.',
    damaged: 'The saved game could not be read, so this is a new deal.',
    resumed: 'Back in your game in progress.',
    restarted: 'Back at the deal. The clock runs on.',
    confirmNewDeal: 'Press again to leave this game for a new deal.',
    finish: 'Finish',
    noStock: 'This game has no stock.',
    noFinish: 'This game has no Finish.',
    noPartner: 'No free card makes 13 with that one.',
    take: (cards: string[]) => `Take ${cards.join(' and ')}`,
    freed: (card: string) => `Freed ${card}`,
  },
  refusals: {
    'no-such-move': 'That is not a move in this game.',
    'face-down': 'That card is face down.',
    'not-a-run': 'Those cards are not a run, so they cannot move together.',
    'stays-home': 'A card that is home stays there.',
    'not-next-home': 'Foundations build up by suit, from the ace.',
    'runs-go-home': 'Only a whole run, king to ace in one suit, goes home.',
    'wrong-rank': 'A card must lie on one that is one rank higher.',
    'wrong-colour': 'Red goes on black, and black on red.',
    'kings-only': 'Only a king can start an empty column.',
    'cell-full': 'That cell is taken.',
    'one-card-only': 'Only one card at a time can go there.',
    'run-too-long': (limit: number) =>
      `Only ${count(limit, 'card')} can move there now. Make more room first.`,
    'stock-empty': 'The stock is used up.',
    'empty-column': 'Fill every empty column before dealing a row.',
    'too-few-cards': 'Too few cards are left to fill the empty columns. Only Undo can help.',
    'not-ready': 'Finish is not offered yet.',
    'nothing-to-undo': 'There is nothing to undo.',
    'already-won': 'This game is won.',
    'no-place': 'That card has no place to go.',
    covered: 'That card is still covered.',
    'wrong-suit': 'A card must lie on one of its own suit.',
    'not-a-neighbour': 'Take a card one rank above or below the waste’s.',
    'not-thirteen': 'Those two cards do not add up to 13.',
    'needs-partner': 'Only a king goes alone. Pair this card to make 13.',
    'no-passes-left': 'The waste cannot be turned over again.',
  } satisfies Record<RefusalReason, unknown>,
};

export type BoardStrings = typeof boardStrings;
