import type { PracticeReason } from '../../../play/session/saved-games.ts';
import { boardStrings } from './board.ts';

/** What the first deal needs. */
export const coreStrings = {
  ...boardStrings,
  code: 'en',
  nav: {
    menu: 'Menu',
    back: 'Back',
    games: 'Games',
    tables: 'Best times',
    calendar: 'Daily deal',
    stats: 'Statistics',
    deal: 'Deal by number',
    wins: 'My wins',
    help: 'How to play',
    settings: 'Settings',
  },
  play: {
    board: 'Card table',
    dealing: 'Shuffling…',
    clock: 'Clock',
    ranked: 'Ranked',
    rankedMeans: 'Win this deal within the hour, and your time goes on the tables.',
    practice: 'Practice',
    daily: 'Daily',
    winnable: 'Winnable',
    easy: 'Easy',
    hard: 'Hard',
    coach: 'Coach',
    undo: 'Undo',
    redo: 'Redo',
    hint: 'Hint',
    restart: 'Restart',
    finish: 'Finish',
    newDeal: 'New deal',
    confirmNewDeal: 'Press again',
    notSaved: 'Storage is full or blocked: this game cannot be saved. Keep the page open.',
    timeUp: 'Time is up',
    timeUpMeans: 'A game has 60 minutes. This one can no longer go on a table.',
    noCoach: 'The coach could not be loaded.',
    race: 'Race',
    draw: 'Draw',
    turnOver: 'Turn over',
    pass: (pass: number, passes: number) => `Pass ${pass}/${passes}`,
  },
  practice: {
    chosen: 'Practice: a chosen deal goes on no table.',
    'no-ticket': 'Practice: connect once, and deals are ranked from then on.',
    'clock-set-back': 'Practice: this device’s clock was set back during the game.',
    'too-many-actions': 'Practice: a ranked game has at most 20,000 actions.',
    coached: 'Practice: the coach has helped.',
    untimed: 'Practice: this game is untimed.',
    insecure: 'Practice: ranked deals need a secure connection. Open the site with https.',
  } satisfies Record<PracticeReason, string>,
  crash: {
    title: 'Something went wrong',
    body: 'This screen could not be shown. Saved games and wins are safe.',
    reload: 'Reload',
  },
};

export type CoreStrings = typeof coreStrings;
