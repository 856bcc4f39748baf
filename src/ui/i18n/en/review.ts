import { count } from './count.ts';

/** The moves, as parts of a sentence. */
export interface MoveStrings extends Record<'stock' | 'row' | 'finish' | 'undo', string> {
  move(cards: string, to: string): string;
  home(card: string): string;
  take(cards: string[]): string;
}

/** Each goes on from "You…". */
const did: MoveStrings = {
  stock: 'turned the stock',
  row: 'dealt a row',
  finish: 'pressed Finish',
  undo: 'took a move back',
  move: (cards, to) => `moved the ${cards} to ${to}`,
  home: (card) => `sent the ${card} home`,
  take: (cards) => `took the ${cards.join(' and the ')}`,
};

/** Each goes on from "The coach…". */
const does: MoveStrings = {
  stock: 'turns the stock',
  row: 'deals a row',
  finish: 'presses Finish',
  undo: 'takes a move back',
  move: (cards, to) => `moves the ${cards} to ${to}`,
  home: (card) => `sends the ${card} home`,
  take: (cards) => `takes the ${cards.join(' and the ')}`,
};

/** Reviewing a game that is over. */
export const review = {
  title: 'Review',
  did,
  does,
  wonIn: (time: string) => `Won in ${time}`,
  watch: 'Watch the game',
  seesAll:
    'The solver sees the hidden cards, which you could not. A move that lost the game may have been the best guess there was.',
  thinking: 'The solver is thinking…',
  unavailable: 'The solver could not be loaded.',
  deal: {
    won: 'This deal could be won.',
    impossible: 'This deal could not be won, whatever you played.',
    unknown: 'The solver cannot tell whether this deal could be won.',
  },
  yourGame: 'Your game',
  attempt: (number: number) => `Try ${number}`,
  losingMove: (move: number, play: string) => `Move ${move} lost the game: you ${play}.`,
  winnableAfter: (move: number) =>
    move > 0 ? `It could still be won after move ${move}.` : 'It could be won from the deal.',
  winnableAtEnd: (moves: number) => `It could still be won where you stopped, after move ${moves}.`,
  cannotTellAfter: 'After that the solver cannot tell.',
  cannotTellWhich: 'The solver cannot tell which move lost it, if any did.',
  cannotTellBetween: (first: number, last: number) =>
    `One of moves ${first} to ${last} lost it. The solver cannot tell which.`,
  lostBy: (move: number) => `After move ${move} it could not be won.`,
  keptInstead: (play: string) => `The coach would have kept the win: it ${play}.`,
  keptFrom: (moves: number, play: string) =>
    `The coach wins from there in ${count(moves, 'move')}. First it ${play}.`,
  withReason: (play: string, reason: string) => `${play}. That ${reason}`,
  restarted: (moves: number) => `You went back to the deal after ${count(moves, 'move')}.`,
  tookBack: (moves: number) => `You then took back ${count(moves, 'move')}.`,
  winnableAgain: 'So the game could be won again when it ended.',
  pauses: 'Longest pauses',
  pause: (length: string, clock: string, play: string) =>
    `You paused for ${length} at ${clock}, and then ${play}.`,
  lastPause: (length: string, clock: string) =>
    `You paused for ${length} at ${clock}, until time ran out.`,
  seconds: (seconds: string) => `${seconds} s`,
  minutes: (minutes: number, seconds: number) => `${minutes} min ${seconds} s`,
  noPause: 'No pause before a move was as long as a second.',
  comparison: 'You and the coach',
  rows: { cards: 'Card moves', stock: 'Stock', all: 'In all', undone: 'Undone besides' },
  notAWin: 'The coach’s moves win the game. Yours are as far as you got.',
  notShortest: 'The coach’s line is one way to win, and may not be the shortest.',
  noLine: 'The coach has no winning line from the deal to compare with.',
  mine: (move: number, play: string) => `You left the coach’s line at move ${move}: you ${play}.`,
  coach: (move: number, play: string) => `At move ${move} the coach ${play}.`,
  next: (play: string) => `Next you ${play}.`,
  won: 'The game is won.',
  stopped: 'This is as far as you played.',
  asPlayed: 'The game as you played it, with any undone moves.',
  playOn: 'Play on',
  inTheWay: 'This would end your unfinished practice game of this deal.',
  replace: 'End it and play on',
  notSaved: 'Storage is full or blocked, so the practice game cannot be made.',
  underWay:
    'This game is not over. A review gives the deal away, so the game must end first, as it would with New deal.',
  otherTry:
    'You are playing this deal again for the day’s table. Finish or end that game before you review this one.',
  backToGame: 'Back to the game',
  giveUp: 'End the game and review',
  notEnded: 'Storage is full or blocked, so the game could not be ended.',
  missing:
    'This device does not have that game’s moves. It keeps every win, and the latest games that were not won.',
  broken: 'This game’s saved moves could not be read.',
  noPoint: 'This review has no such point.',
  none: 'Games that you win, leave or run out of time on will be listed here.',
  dealtAt: (when: string) => `Played ${when}`,
  recentMeans: 'Choose a game to review it. The list is kept on this device only.',
};
