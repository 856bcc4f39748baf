import type { GameId } from '../../../engine/games.ts';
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
    hintNotLoaded: 'Hint could not be loaded. Press it again to retry.',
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
};

export type BoardStrings = typeof boardStrings;
