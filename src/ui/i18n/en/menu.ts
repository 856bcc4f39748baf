import type { Failure } from '../../../play/wins/sync-scheduler.ts';
import { count } from './count.ts';

/** What the menu's chunk needs, and shares with the pages. */
export const menuStrings = {
  failures: {
    offline: 'Offline.',
    unreachable: 'The server cannot be reached.',
    busy: 'The server cannot answer just now.',
  } satisfies Record<Failure, string>,
  menu: {
    todaysDeal: (game: string) => `Today’s ${game}`,
    done: 'Done ✓',
    notDone: 'Not won yet',
    streak: (days: number) => `${days}-day streak`,
    changeWaiting: 'A change to your name is waiting to be sent',

    motto: 'Against the clock, online or off',
    winnableOnly: 'Winnable deals only',
    resume: 'Resume',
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
