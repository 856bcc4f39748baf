import type { GameId } from '../../engine/games.ts';
import type { RefusalReason } from '../../engine/rules.ts';
import type { Switch } from '../../play/settings.ts';
import type { PracticeReason } from '../../storage/games.ts';

type Pair = [string, string];

interface HelpSection {
  title: string;
  points: string[];
  keys?: Pair[];
}

const count = (number: number, noun: string): string =>
  `${number} ${noun}${number === 1 ? '' : 's'}`;

/** What the first deal needs. */
export const atTable = {
  code: 'en',
  games: {
    klondike: ['Klondike', 'Turn one'],
    spider1: ['Spider', 'One suit'],
    spider2: ['Spider', 'Two suits'],
    freecell: ['FreeCell', 'Four cells'],
    klondike3: ['Klondike', 'Turn three'],
    spider4: ['Spider', 'Four suits'],
  } as Record<GameId, Pair>,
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
    cardsLeft: (number: number) => `${count(number, 'card')} left`,
    rowsLeft: (number: number) => `${count(number, 'row')} left`,
  },
  nav: {
    menu: 'Menu',
    back: 'Back',
    games: 'Games',
    tables: 'Best times',
    wins: 'My wins',
    help: 'How to play',
    settings: 'Settings',
  },
  play: {
    table: 'Card table',
    dealing: 'Shuffling…',
    clock: 'Clock',
    ranked: 'Ranked',
    rankedMeans: 'Win this deal within the hour, and your time goes on the tables.',
    practice: 'Practice',
    undo: 'Undo',
    redo: 'Redo',
    hint: 'Hint',
    restart: 'Restart',
    finish: 'Finish',
    newDeal: 'New deal',
    confirmNewDeal: 'Press again',
    notSaved: 'Storage is full or blocked: this game cannot be saved. Keep the page open.',
  },
  practice: {
    chosen: 'Practice: a chosen deal goes on no table.',
    'no-ticket': 'Practice: ranked deals need a ticket. Connect once to fetch one.',
    'clock-set-back': 'Practice: this device’s clock was set back during the game.',
    'too-many-actions': 'Practice: a ranked game has at most 20,000 actions.',
    untimed: 'Practice: the hour ran out, so this game is untimed.',
  } satisfies Record<PracticeReason, string>,
  say: {
    welcome: 'Cards are on the table. Arrow keys pick a pile, and Enter moves from it.',
    move: (cards: string, from: string, to: string) => `${cards} from ${from} to ${to}`,
    run: (card: string, more: number) => `${card} and ${more} more`,
    turned: (card: string) => `Turned up ${card}`,
    turnedOver: 'Turned the waste over',
    dealtRow: (cards: string) => `Dealt ${cards}`,
    useStock: 'Use the stock',
    undone: (action: string) => `Undone: ${action}`,
    hint: (action: string) => `Hint: ${action}`,
    lifted: (cards: string) => `Holding ${cards}. Choose a pile.`,
    putDown: 'Put down',
    noPlace: 'That card has no place to go.',
    noHint: 'No useful move is left. Try Undo, or a new deal.',
    damaged: 'The saved game could not be read, so this is a new deal.',
    restarted: 'Back at the deal. The clock runs on.',
    confirmNewDeal: 'Press again to leave this game for a new deal.',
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
      `Only ${count(limit, 'card')} can move there now. Free a cell or a column.`,
    'stock-empty': 'The stock is used up.',
    'empty-column': 'Fill every empty column before dealing a row.',
    'too-few-cards': 'Too few cards are left to fill the empty columns. Only Undo can help.',
    'not-ready': 'Finish is not offered yet.',
    'nothing-to-undo': 'There is nothing to undo.',
    'already-won': 'This game is won.',
  } satisfies Record<RefusalReason, unknown>,
  trouble: {
    title: 'Something went wrong',
    body: 'This screen could not be shown. Saved games and wins are safe.',
    reload: 'Reload',
  },
};

/** What every other screen needs. It is fetched with them: see `text.ts`. */
export const elsewhere = {
  menu: {
    motto: 'Against the clock, online or off',
    resume: 'Resume',
    ready: 'Ready offline',
    noFiles: 'Not saved for offline play yet',
    noTicket: 'Connect once to play ranked games offline',
    waiting: (number: number) => `${count(number, 'win')} waiting to be sent`,
    unnamed: (number: number) => `${count(number, 'win')} without a name`,
    giveName: 'Add a name',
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
  result: {
    won: 'You won',
    time: 'Time',
    moves: 'Moves',
    undos: 'Undos',
    timeUp: 'Time is up',
    timeUpMeans: 'A game has 60 minutes. This one can no longer go on a table.',
    playOn: 'Play on as practice',
    frozen: 'Open in another tab',
    frozenMeans: 'This game has moved to another tab. Its clock is still running.',
    playHere: 'Play here',
  },
  form: {
    name: 'Name',
    country: 'Country',
    choose: 'Choose…',
    save: 'Save',
    saved: 'Saved',
    isPublic: 'Your name and country will be public, with each ranked time and its moves.',
    problems: {
      short: 'A name needs at least 2 characters.',
      long: 'A name can have at most 20 characters.',
      characters: 'That name has characters that the tables cannot show.',
      country: 'Choose a country.',
    },
  },
  timing: { server: 'Server-timed', device: 'Device-timed' },
  wins: {
    states: {
      waiting: 'Waiting',
      'needs-name': 'Needs a name',
      ranked: 'Ranked',
      refused: 'Refused',
    },
    waitingMeans: 'It will be sent as soon as the server can be reached.',
    needsNameMeans: 'Verified. Add a name to put it on the tables.',
    worldPlace: (place: string) => `#${place} in the world`,
    countryPlace: (place: string, country: string) => `#${place} in ${country}`,
    syncNow: 'Sync now',
    sending: (done: number, total: number) => `Sent ${done} of ${total}`,
    none: 'Your ranked wins will be listed here.',
    noneWaiting: 'Nothing is waiting to be sent',
    atRisk:
      'Storage is full or blocked, so a win is not saved. Keep this page open until it is sent.',
    damaged: (number: number) => `${count(number, 'saved win')} could not be read.`,
  },
  problems: {
    'bad-request': 'The server could not read this win.',
    'bad-name': 'The server did not take that name. Please give another.',
    'bad-country': 'The server did not take that country. Please choose again.',
    'bad-ticket':
      'The server does not know this win’s ticket. It is kept, and will be tried again.',
    'deal-already-won': 'This deal has already been won with other moves.',
    removed: 'The operator took this win, or this name, off the tables.',
    'too-large': 'The game has too many actions.',
    'illegal-move': 'The server found a move that the rules do not allow.',
    'not-won': 'The server found a card that is not home.',
    'too-long': 'The game took over 60 minutes.',
    'too-fast': 'The moves came faster than a player can make them.',
    'clock-mismatch': 'The game’s clock does not agree with the server’s.',
  },
  tables: {
    world: 'World',
    other: 'Other…',
    anyCountry: 'Other country',
    serverTimedOnly: 'Server-timed only',
    place: 'Place',
    player: 'Player',
    time: 'Time',
    you: 'You',
    players: (total: number, shown: string) => `${shown} ${total === 1 ? 'player' : 'players'}`,
    more: 'Show more',
    loading: 'Fetching the table…',
    empty: 'No times yet. The first win takes first place.',
    unreachable: 'The server cannot be reached.',
    lastSeen: (age: string) => `Offline. This table is from ${age}.`,
    retry: 'Try again',
    timingMeans:
      'Every move of every win here was checked. Server-timed: the server’s clock agrees with the time. Device-timed: the server could not watch, as in an offline game, and knows only that the time was possible.',
  },
  settings: {
    look: 'Look',
    play: 'Play',
    choices: { language: 'Language', theme: 'Theme', back: 'Card back' },
    options: {
      auto: 'Automatic',
      en: 'English',
      th: 'ไทย',
      light: 'Light',
      dark: 'Dark',
      lacquer: 'Lacquer',
      indigo: 'Indigo',
      jade: 'Jade',
    },
    switches: {
      fourColours: ['Four-colour deck', 'Warm suits still go on cool ones, and cool on warm.'],
      leftHanded: ['Left-handed layout', 'Puts the stock and Undo on the left.'],
      hideClock: ['Hide the clock', 'It still runs.'],
      autoHome: ['Play safe cards home', 'Cards that nothing else needs go by themselves.'],
      tapToChoose: ['Tap to choose', 'One tap picks a card up, and a second places it.'],
      letterKeys: ['Letter keys', 'U, H, D, A and N work as shortcuts.'],
      sound: ['Sound', 'Soft taps and chimes.'],
      vibration: ['Vibration', 'On devices that have it.'],
    } as Record<Switch, Pair>,
  },
  notFound: {
    title: 'Not found',
    page: 'There is nothing at this address. Check the link, or start from the menu.',
    deal: 'This link names no deal. A deal has 32 characters from 0–9 and a–f or, in FreeCell, a number from ms-1 to ms-1000000.',
  },
  help: {
    sections: [
      {
        title: 'Touch and mouse',
        points: [
          'Tap or click a card to send it, with the cards on it, to its best place. Tap again to try the next place.',
          'Drag a card to choose the place yourself. The pile that would take it lights up.',
          'Tap the stock to turn or deal cards.',
          'If dragging is hard, turn on Tap to choose in Settings.',
        ],
      },
      {
        title: 'Buttons and the clock',
        points: [
          'Undo takes back one action, as far as the deal, and Redo plays it again. Restart undoes everything.',
          'Hint marks a useful move. It knows only what you can see.',
          'Finish appears when the game cannot be lost, and stops the clock at once.',
          'New deal asks for a second press once you have moved. Leaving a game is not a loss.',
          'The clock starts at the deal and never pauses, even with the app closed. A game has 60 minutes.',
        ],
      },
      {
        title: 'Klondike',
        points: [
          'Build the four foundations by suit, from ace to king.',
          'Columns run down in alternating colours, and any face-up card can move with those on it. Only a king starts an empty column.',
          'The stock turns one card, or three, and you can go through it as often as you like. A card can come back from its foundation.',
          'Tip: dig out the column with the most face-down cards first.',
          'Tip: do not empty a column unless you have a king for it.',
        ],
      },
      {
        title: 'Spider',
        points: [
          'Build eight runs from king down to ace, each in one suit. A finished run goes home by itself.',
          'A card can lie on any card one rank higher, but only a run in one suit moves together. An empty column takes anything.',
          'The stock deals a card onto every column, and only when none is empty.',
          'Tip: build in suit whenever you can.',
          'Tip: guard an empty column. It is your room to rearrange.',
          'Tip: tidy the columns before you deal, because the new row covers them all.',
        ],
      },
      {
        title: 'FreeCell',
        points: [
          'Build the four foundations by suit, from ace to king. A card that is home stays there.',
          'Columns run down in alternating colours. An empty column takes any card, and each cell holds one.',
          'A run can move if it has at most one card more than there are empty cells.',
          'Tip: keep the cells free. Each card in one shortens the runs that you can move.',
          'Tip: each empty column doubles a move, unless it is where the run is going.',
        ],
      },
      {
        title: 'Best times',
        points: [
          'Each game has a world table and one for every country. A name appears once, with its fastest win.',
          'The server deals your cards again and checks every move and the clock before it ranks a time.',
          'Once the menu says Ready offline, you can play ranked games with no connection. Wins wait in My wins and are sent when you are back.',
          'A win that the server watched is server-timed; one from offline is device-timed.',
          'A shared deal or a second try is practice, and goes on no table.',
        ],
      },
      {
        title: 'Keyboard',
        points: ['Letter keys work in any keyboard layout, and can be turned off in Settings.'],
        keys: [
          ['Tab', 'Onto the table, and off it'],
          ['← →', 'Pick a pile'],
          ['↑ ↓', 'Pick how deep in a column, or change row'],
          ['Enter, Space', 'Move as a tap would, or use the stock'],
          ['Shift+Enter', 'Lift cards; arrows and Enter place them, Escape cancels'],
          ['U, Ctrl+Z', 'Undo'],
          ['Ctrl+Y, Shift+Ctrl+Z', 'Redo'],
          ['H', 'Hint'],
          ['D', 'Use the stock'],
          ['A', 'Finish'],
          ['N', 'New deal'],
        ],
      },
    ] as HelpSection[],
  },
};

/** What every language must provide. */
export type Strings = typeof atTable & typeof elsewhere;
