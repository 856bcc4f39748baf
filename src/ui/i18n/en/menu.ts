import type { RefusalReason } from '../../../engine/refusals.ts';
import type { Failure } from '../../../play/wins/sync-scheduler.ts';
import { count } from './count.ts';

/** What the menu's chunk needs, and shares with the pages. */
export const menuStrings = {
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
  hint: {
    looking: 'Looking for a hint…',
    none: 'No useful move was found. Try Undo, or a new deal.',
    lost: 'No useful move is left, and the game cannot be won from here. Try Undo, or a new deal.',
  },
  failures: {
    offline: 'Offline.',
    unreachable: 'The server cannot be reached.',
    busy: 'The server cannot answer just now.',
  } satisfies Record<Failure, string>,
  menu: {
    todaysDeal: (game: string) => `Today’s ${game}`,
    done: 'Done ✓',
    coached: 'Won with the coach',
    notDone: 'Not won yet',
    streak: (days: number) => `${days}-day streak`,
    changeWaiting: 'A change to your name is waiting to be sent',

    motto: 'Against the clock, online or off',
    deals: 'New deals',
    anyDeal: 'Any',
    resume: 'Resume',
    recent: 'Recent games',
    ready: 'Ready offline',
    noFiles: 'Not saved for offline play yet',
    noTicket: 'Connect once to play ranked games offline',
    waiting: (number: number) => `${count(number, 'win')} waiting to be sent`,
    unnamed: (number: number) => `${count(number, 'win')} without a name`,
    syncNow: 'Sync now',
    sending: (done: number, total: number) => `Sent ${done} of ${total}`,
    giveName: 'Add a name',
    begun: 'Other games in progress',
    trying: 'Trying…',
    synced: 'Up to date.',
    notTaken: 'The server did not take every win. They are kept.',
    insecure: 'Practice only: ranked and offline play need https',
    noServiceWorker:
      'This view cannot play offline. Open the site in Safari or your usual browser.',
    storageExpires:
      'Safari clears saved games and wins after seven days without a visit, unless the app is installed.',
  },
  install: {
    button: 'Install',
    sendFirst: 'Send your waiting wins first: the installed app cannot see what Safari has saved.',
    steps: [
      'Tap the browser’s Share button.',
      'Choose Add to Home Screen.',
      'Open the new icon once while online, since it starts with empty storage.',
    ],
  },
  update: { ready: 'A new version is ready.', apply: 'Update' },
  share: {
    button: 'Share deal',
    message: (game: string) => `Can you win this ${game} deal?`,
    copied: 'Link copied.',
    link: 'Link to this deal',
  },
};

export type MenuStrings = typeof menuStrings;
