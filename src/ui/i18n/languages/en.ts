// English, which every other language is typed after. docs/adding.md says how to add one.
// "Home" is the foundations, and a "deal" is one shuffle's game. The "table" is the card table.
// Length limits count Latin letters; a CJK character counts as two.
import type { GameId } from '../../../engine/games.ts';
import type { RefusalReason } from '../../../engine/refusals.ts';
import type { Topic } from '../../../play/lessons/lessons.ts';
import type { AchievementName } from '../../../play/records/trophies.ts';
import type { Grammar } from '../grammar.ts';
import type { MoveStrings, ReasonStrings, SwitchStrings, Variants } from '../shapes.ts';

/** The game. A first visit waits for these. */
export const core = ({ list, n, plural }: Grammar) => ({
  // Games that share a name are told apart by `variants`. A tile has room for 10 letters a word.
  games: {
    klondike: 'Klondike',
    spider1: 'Spider',
    spider2: 'Spider',
    freecell: 'FreeCell',
    klondike3: 'Klondike',
    spider4: 'Spider',
    pyramid: 'Pyramid',
    tripeaks: 'TriPeaks',
    golf: 'Golf',
    yukon: 'Yukon',
    fortythieves: 'Forty Thieves',
    vegas: 'Vegas',
    vegas3: 'Vegas',
    doubleklondike: 'Double Klondike',
    westcliff: 'Westcliff',
    easthaven: 'Easthaven',
    canfield: 'Canfield',
    russian: 'Russian',
    scorpion: 'Scorpion',
    wasp: 'Wasp',
    spiderette: 'Spiderette',
    simplesimon: 'Simple Simon',
    bakersgame: 'Baker’s Game',
    eightoff: 'Eight Off',
    seahaven: 'Seahaven',
    beleagueredcastle: 'Beleaguered Castle',
    bakersdozen: 'Baker’s Dozen',
    josephine: 'Josephine',
    blackhole: 'Black Hole',
    acesup: 'Aces Up',
  } satisfies Record<GameId, string>,
  variants: {
    turns: { 1: 'Draw 1', 3: 'Draw 3' },
    suits: { 1: 'One suit', 2: 'Two suits', 4: 'Four suits' },
  } as Variants,
  cards: {
    ranks: ['Ace', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'Jack', 'Queen', 'King'],
    suits: ['clubs', 'diamonds', 'hearts', 'spades'],
    name: (rank: string, suit: string) => `${rank} of ${suit}`,
  },
  nav: {
    menu: 'Menu',
    settings: 'Settings',
    rules: 'Rules',
    back: 'Back',
    close: 'Close',
    games: 'Games',
    allGames: 'All games',
    deal: 'Deal by number',
    // The tab bar, and each page's title: 10 letters. Play is a verb, and Leaders has the leaderboards.
    tabs: { play: 'Play', today: 'Today', leaders: 'Leaders', me: 'Me' },
  },
  play: {
    board: 'Card table',
    dealing: 'Shuffling…',
    clock: 'Clock',
    // Tags above the cards, two or three in a line: 11 letters each.
    ranked: 'Ranked',
    relaxed: 'Relaxed',
    pause: 'Pause',
    practice: 'Practice',
    daily: 'Daily',
    challenge: 'Challenge',
    // Kinds of deal. With `options.anyDeal` they share a row: 28 letters in all.
    winnable: 'Winnable',
    easy: 'Easy',
    hard: 'Hard',
    // The toolbar: 11 letters each. New means a new game.
    new: 'New',
    // In New's place, in a challenge.
    giveUp: 'Give up',
    finish: 'Finish',
    hint: 'Hint',
    redo: 'Redo',
    undo: 'Undo',
    notSaved: 'Storage is full or blocked: this game cannot be saved. Keep the page open.',
    timeUp: 'Time is up',
    // On Pyramid's stock, which is a card wide: 7 letters a word.
    draw: 'Draw',
    turnOver: 'Turn over',
    // Which time through the stock this is.
    pass: (pass: number, passes: number) => `Pass ${n(pass)}/${n(passes)}`,
  },
  crash: {
    title: 'Something went wrong',
    body: 'This screen could not be shown. Saved games and wins are safe.',
    reload: 'Reload',
  },
  // For a screen reader, as in "Column 4: 3 face down, 2 of hearts".
  piles: {
    column: (number: number) => `Column ${n(number)}`,
    cell: (number: number) => `Cell ${n(number)}`,
    foundation: (suit: string) => `Foundation of ${suit}`,
    waste: 'Waste',
    stock: 'Stock',
    reserve: 'Reserve',
    empty: 'empty',
    // What an empty pile takes first. `rank` is one of `cards.ranks`.
    startsWith: (rank: string) => `starts with ${rank}`,
    turnOver: 'empty, turns the waste over',
    faceDown: (number: number) => `${n(number)} face down`,
    discard: 'Taken',
    covered: 'covered',
    // A card's place in the pyramid or the peaks.
    place: (row: number, number: number) => `Row ${n(row)}, place ${n(number)}`,
    cards: (number: number) => plural(number, { one: '# card', other: '# cards' }),
    left: {
      cards: (number: number) => plural(number, { one: '# card left', other: '# cards left' }),
      rows: (number: number) => plural(number, { one: '# row left', other: '# rows left' }),
    },
  },
  say: {
    welcome: 'Cards are on the table. Arrow keys pick a pile, and Enter moves from it.',
    // Mostly for a screen reader. `cards` and `card` are names such as "Ace of clubs".
    move: (cards: string, from: string, to: string) => `${cards} from ${from} to ${to}`,
    // A card with the cards that lie on it.
    run: (card: string, more: number) => `${card} and ${n(more)} more`,
    turned: (card: string) => `Turned up ${card}`,
    turnedOver: 'Turned the waste over',
    dealtRow: (cards: string) => `Dealt ${cards}`,
    // What a hint or the coach suggests.
    stock: 'Use the stock',
    undone: (action: string) => `Undone: ${action}`,
    hint: (action: string) => `Hint: ${action}`,
    // `pairs` is true where the next card chosen makes a pair with it.
    lifted: (cards: string, pairs: boolean) =>
      `Holding ${cards}. Choose a ${pairs ? 'card' : 'pile'}.`,
    putDown: 'Put down',
    hintNotLoaded: 'Hint could not be loaded. Press it again to retry.',
    damaged: 'The saved game could not be read, so this is a new deal.',
    resumed: 'Back in your game in progress.',
    restarted: 'Back at the deal. The clock runs on.',
    restartedRelaxed: 'Back at the deal.',
    finish: 'Finish',
    noStock: 'This game has no stock.',
    noFinish: 'This game has no Finish.',
    nothingSafe: 'No card can safely go home.',
    noPartner: 'No free card makes 13 with that one.',
    take: (cards: string[]) => `Take ${list(cards)}`,
    freed: (card: string) => `Freed ${card}`,
  },
  practice: {
    chosen: 'Practice: a chosen deal goes on no leaderboard.',
    'no-ticket': 'Practice: connect once, and deals are ranked from then on.',
    'clock-set-back': 'Practice: this device’s clock was set back during the game.',
    'too-many-actions': 'Practice: a ranked game has at most 20,000 actions.',
    coached: 'Practice: the coach has helped.',
    untimed: 'Practice: this game is untimed.',
    insecure: 'Practice: ranked deals need a secure connection. Open the site with https.',
  },
  refusals: {
    'no-such-move': 'That is not a move in this game.',
    'face-down': 'That card is face down.',
    'not-a-run': 'Those cards are not a run, so they cannot move together.',
    'stays-home': 'A card that is home stays there.',
    'not-next-home': 'Foundations build up by suit, one rank at a time.',
    'not-next-from-dealt': 'Foundations build up by suit, all from the rank that was dealt there.',
    'runs-go-home': 'Only a whole run, king to ace in one suit, goes home.',
    'wrong-rank': 'A card must lie on one that is one rank higher.',
    'wrong-colour': 'Red goes on black, and black on red.',
    'kings-only': 'Only a king can start an empty column.',
    'stays-empty': 'An empty column stays empty.',
    'empty-columns-only': 'A card can move only to an empty column.',
    'not-outranked': 'A card goes only when a higher one of its suit is on top of another column.',
    'cell-full': 'That cell is taken.',
    'one-card-only': 'Only one card at a time can go there.',
    'run-too-long': (limit: number) =>
      `Only ${plural(limit, { one: '# card', other: '# cards' })} can move there now. Make more room first.`,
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
    // These share two short lines with a button or two.
    none: 'No useful move was found.',
    lost: 'No moves left. Undo, or deal again.',
    lostRun: 'No moves left. Undo, or give up.',
    // Comes before the reason, when Hint is pressed again and has no other choice.
    onlyOne: 'No other hint.',
    showWin: 'Show me a win',
  },
});

/** The menu, the result card, the coach and every other screen. */
export const pages = ({ list, n, plural }: Grammar) => ({
  failures: {
    offline: 'Offline.',
    unreachable: 'The server cannot be reached.',
    busy: 'The server cannot answer just now.',
  },
  menu: {
    // `game` is one of `games`.
    play: (game: string) => `Play ${game}`,
    continue: (game: string) => `Continue ${game}`,
    allGames: (count: number) => `All ${n(count)} games`,
    inProgress: (count: number) => `${n(count)} more in progress`,
    // On a badge, before a clock: 10 letters.
    resume: 'Resume',
    changeWaiting: 'A change to your name is waiting to be sent',
    ready: 'Ready offline',
    noFiles: 'Not saved for offline play yet',
    noTicket: 'Connect once to play ranked games offline',
    waiting: (number: number) =>
      plural(number, { one: '# win waiting to be sent', other: '# wins waiting to be sent' }),
    unnamed: (number: number) =>
      plural(number, { one: '# win without a name', other: '# wins without a name' }),
    syncNow: 'Sync now',
    sending: (done: number, total: number) => `Sent ${n(done)} of ${n(total)}`,
    giveName: 'Add a name',
    trying: 'Trying…',
    synced: 'Up to date.',
    notTaken: 'The server did not take every win. They are kept.',
    insecure: 'Practice only: ranked and offline play need https',
    noServiceWorker:
      'This view cannot play offline. Open the site in Safari or your usual browser.',
    storageExpires:
      'Safari clears saved games and wins after seven days without a visit, unless the app is installed.',
  },
  // The sheet behind New and the game's name.
  options: {
    newGame: 'New game',
    newDeal: 'New deal',
    // Under New deal, on its button.
    endsGame: 'Ends your game in progress',
    restart: 'Restart',
    means: {
      ranked: 'Ranked: win within the hour, and your time goes on the leaderboards.',
      relaxed: 'Relaxed: there is no time limit. Pause whenever you like.',
      challenge:
        'Challenge: you have one try. Hint, Undo and Restart are allowed, and the clock runs on.',
    },
    deals: 'Difficulty',
    anyDeal: 'Any',
    dealMeans: {
      winnable: 'Every deal can be won.',
      easy: 'Plain, natural moves go a long way.',
      hard: 'It can be won, but you will have to plan.',
      any: 'As the cards fall. Some cannot be won.',
    },
    // Under the Relaxed switch.
    relaxedMeans: 'No clock, and a pause',
  },
  allGames: {
    search: 'Find a game',
    none: 'No game has that name.',
    // These two make one line. `share` is such as "90%", of all deals.
    minutes: (minutes: number) => `About ${n(minutes)} min`,
    winnable: {
      about: (share: string) => `${share} can be won`,
      'at-least': (share: string) => `${share} or more can be won`,
      'nearly-all': () => 'nearly all can be won',
    },
  },
  install: {
    button: 'Install',
    sendFirst: 'Send your waiting wins first: the installed app cannot see what Safari has saved.',
    steps: [
      'Tap the browser’s Share button.',
      'Choose Add to Home Screen.',
      'Open the new icon once while online, since it starts with empty storage.',
    ],
    carry:
      'To bring your wins and settings along, save a file in Settings here, then add it in the installed app’s Settings.',
  },
  update: { ready: 'A new version is ready.', apply: 'Update' },
  share: {
    button: 'Share',
    message: (game: string) => `Can you win this ${game} deal?`,
    race: (name: string, game: string, time: string) =>
      `${name} won this ${game} deal in ${time}. Can you beat that?`,
    // Takes the button's place for a moment.
    copied: 'Copied',
    link: 'Link',
  },
  result: {
    won: 'You won',
    time: 'Time',
    moves: 'Moves',
    undos: 'Undos',
    best: 'Your best',
    bestPractice: 'Your best in practice',
    // Follows one of those.
    faster: (seconds: string) => `${seconds} s faster`,
    // Links, four in a line: 28 letters with `review.title`, `share.button` and `more`.
    watch: 'Watch',
    leaderboard: 'Leaderboard',
    nextDeal: 'Next deal',
    again: 'Play again',
    playOn: 'Play on as practice',
    timeUpMeans: 'A game has 60 minutes. This one can no longer go on a leaderboard.',
    frozen: 'Open in another tab',
    frozenMeans: 'This game has moved to another tab. Its clock runs on until it ends there.',
    ended: 'Ended in another tab',
    endedMeans: 'This game is over. You can play another here.',
    playHere: 'Play here',
    paused: 'Paused',
    score: 'Score',
    more: 'More',
    wonCoached: 'Won with the coach',
    offBest: (seconds: string) => `${seconds} s off your best`,
  },
  missed: {
    // `grade` is `play.easy` or `play.hard`.
    grade: (grade: string) => `No ${grade} deal was found in time. This one is Winnable.`,
    proof: 'This deal could not be checked, so it may not be winnable.',
  },
  /**
   * Names as they stand inside the sentences of `reasons` and `review`. A language whose articles
   * vary by card can put the article here, and leave it out there.
   */
  mention: {
    card: (rank: string, suit: string) => `${rank.toLowerCase()} of ${suit}`,
    /** Given a name from `piles`. */
    pile: (name: string) => name.toLowerCase(),
    game: (name: string, variant: string) => `${name}, ${variant}`,
  },
  /**
   * Why the coach or Hint chooses a move. Each stands alone with a capital, follows "That" in
   * `review.withReason`, and may stand in for one of `review.does`.
   */
  reasons: {
    wins: () => 'wins the game',
    finishes: () => 'sends all the other cards home',
    'allows-finish': () => 'leaves nothing to do but Finish',
    'completes-run': () => 'completes a run, which goes home',
    spare: ({ card }) => `sends the ${card} home, as no card needs it`,
    home: ({ card }) => `sends the ${card} home`,
    'turns-up': ({ card }) => `turns up the ${card}`,
    joins: ({ count }) => `makes a run of ${n(count)} cards`,
    untangles: ({ card }) => `moves the ${card} off a card that it does not fit`,
    'empties-column': () => 'empties a column',
    'empties-cell': () => 'empties a cell',
    'clears-peak': () => 'clears a peak',
    'lone-king': () => 'takes a king, which needs no partner',
    outranked: ({ card, other }) => `discards the ${card}, as the ${other} is higher`,
    'from-reserve': ({ card }) => `brings the ${card} out of the reserve`,
    frees: ({ card }) => `frees the ${card}`,
    'frees-for-home': ({ card }) => `frees the ${card} to go home`,
    'frees-run': ({ card }) => `frees the ${card} and the cards on it`,
    'uncovers-for': ({ card, other }) => `uncovers the ${card} for the ${other}`,
    digs: ({ card }) => `digs towards the ${card}`,
    'digs-to-hidden': () => 'digs towards a face-down card',
    'digs-to-empty': () => 'works towards an empty column',
    'column-for': ({ card }) => `empties a column for the ${card}`,
    'cell-for': ({ card }) => `empties a cell for the ${card}`,
    'room-for-run': ({ card, count }) =>
      `makes room to move ${n(count)} cards, from the ${card} down`,
    'place-for': ({ card }) => `makes a place for the ${card}`,
    'home-for': ({ card }) => `lets the ${card} follow it home`,
    'fills-for-row': () => 'fills a column, so that a row can be dealt',
    'readies-row': ({ card, other }) => `lets the next row put the ${card} on the ${other}`,
    'shifts-stock': ({ card }) => `shifts the stock, so that the ${card} comes up`,
    'before-buried': ({ card }) => `plays the ${card} before the stock buries it`,
    'starts-chain': ({ count }) => `starts a chain of ${n(count)} cards`,
    'leads-to': ({ card }) => `leads on to the ${card}`,
    'turns-to': ({ card }) => `turns the stock to reach the ${card}`,
    'turns-for': ({ card, other }) => `turns to the ${card}, for the ${other}`,
    'turns-past': ({ card, other }) =>
      `turns on to the ${card}: taking the ${other} would shift the stock`,
    saves: ({ card }) => `turns the stock, and saves the ${card} for later`,
    deals: ({ card }) => `deals a row, which brings the ${card} into play`,
    reveals: () => 'turns up a face-down card',
    uncovers: ({ card }) => `uncovers the ${card}`,
    clears: ({ card }) => `clears away the ${card}`,
    'from-waste': ({ card }) => `brings the ${card} into play`,
    'brings-back': ({ card }) => `brings the ${card} back to build on`,
    'turns-new': () => 'turns the stock, for a new card to play',
    'turns-over': () => 'turns the waste over, to go through it again',
    'deals-new': () => 'deals a row, for new cards to play',
    'keeps-win': () => 'keeps the win in reach',
  } satisfies ReasonStrings as ReasonStrings,
  coach: {
    title: 'Coach',
    unavailable: 'The coach could not be loaded.',
    seesHidden: {
      ranked: 'The coach sees the hidden cards, so this game becomes practice.',
      practice: 'The coach sees the hidden cards, so this game’s time will be no record.',
      relaxed: 'The coach sees the hidden cards, so a win will count as won with the coach.',
    },
    solves: {
      ranked: 'The coach solves the deal for you, so this game becomes practice.',
      practice: 'The coach solves the deal for you, so this game’s time will be no record.',
      relaxed: 'The coach solves the deal for you, so a win will count as won with the coach.',
    },
    // `play` is one of `say`, such as `say.move`.
    move: (play: string) => `Coach: ${play}`,
    agree: 'Use the coach',
    thinking: 'Thinking…',
    won: (moves: number) =>
      `This can still be won, in ${plural(moves, { one: '# move', other: '# moves' })}.`,
    // Follows a reason, when the stock must be turned several times.
    turns: (turns: number) => plural(turns, { one: '(# turn)', other: '(# turns)' }),
    impossible: 'This position cannot be won.',
    unknown: 'The coach found no win, and could not rule one out.',
    hopeless: 'The coach found no win even from the deal, and could not rule one out.',
    // Short verbs, up to four buttons in a row. Step plays one move.
    show: 'Show',
    playMove: 'Step',
    playOut: 'Play out',
    stop: 'Stop',
    thinkLonger: 'Think longer',
    rewind: 'Rewind',
    rewound: (moves: number) =>
      `Rewound ${plural(moves, { one: '# move', other: '# moves' })}, to where it can still be won.`,
    // One of these follows `rewound`.
    afterRewind: {
      impossible: 'Your next move had lost it.',
      unknown: 'The coach cannot tell if your next move had lost it.',
    },
    stillRanked: 'Your game is still ranked.',
  },
  replay: {
    title: 'Replay',
    loading: 'Fetching the replay…',
    missing: {
      'not-found': 'No win of this deal is on a leaderboard or on this device. Check the link.',
      'day-open': 'A daily deal’s replays open once that day has ended everywhere.',
      removed: 'This win has been taken off the leaderboards.',
      broken: 'This replay has a move that the rules do not allow.',
    },
    // 9 letters before the time.
    verified: (time: string) => `Verified · ${time}`,
    notVerified: 'Not verified',
    position: 'Place in the game',
    action: (step: number, total: number) => `Action ${n(step)} of ${n(total)}.`,
    // A toolbar's five buttons, with Race it: 11 letters each, 40 in all.
    play: 'Play',
    pause: 'Pause',
    back: 'Step back',
    forward: 'Step',
    speed: (times: number) => `Speed ${n(times)}×`,
    save: 'Save as a file',
    race: 'Race it',
    held: 'This win is being checked, and is on no leaderboard yet.',
    // For a screen reader, on a time that opens its replay.
    watch: (time: string) => `${time}: watch this win`,
    needsServer: 'Another player’s replay needs a connection.',
  },
  race: {
    coachOffer: 'Or practise: race the solution of an earlier deal, at a pace that you choose.',
    pace: (seconds: number) => `${n(seconds)} s a move`,
    coachAt: (seconds: number) => `Coach, ${n(seconds)} s pace`,
    solutionAt: (seconds: number) => `the solution at ${n(seconds)} s a move`,

    title: 'Race',
    earlierSelf: 'Your run',
    earlierRun: 'your earlier run',
    missing: 'The run to race could not be fetched.',
    // `name` is a player's, `earlierRun` or `solutionAt`.
    ahead: (name: string, time: string) => `You finished ${time} ahead of ${name}.`,
    behind: (name: string, time: string) => `You finished ${time} behind ${name}.`,
    level: (name: string) => `You finished level with ${name}.`,
    startsIn: (seconds: number) =>
      `The race starts in ${plural(seconds, { one: '# second', other: '# seconds' })}.`,
    go: 'Go!',
    coached: (name: string) => `The coach helped, so the race against ${name} does not count.`,
  },
  openDeal: {
    label: 'FreeCell number, or a shared link',
    button: 'Deal',
    means: `The classic FreeCell deals run from 1 to ${n(1_000_000)}. They are played as practice.`,
    wrong: `That names no deal. Give a whole number from 1 to ${n(1_000_000)}, or paste a whole link. A label such as #26ee39 is only the start of a deal’s code, so share that deal to get its link.`,
  },
  daily: {
    streak: (days: number) => `${n(days)}-day streak`,
    noStreak: 'No streak yet',
    // One of these three stands under the date.
    keepStreak: 'Win any of these today, without the coach, to add a day to your streak.',
    means: 'Everyone gets the same deals each day, and all can be won.',
    pastDay: 'A past day’s deals count towards its month’s trophy, but not your streak.',
    wonOf: (won: number, all: number) => `${n(won)} of ${n(all)} won`,
    others: (count: number) => `${n(count)} more games`,
    leaderboard: 'The day’s leaderboard',
    wonOn: (date: string) => `${date} won`,
    earlier: 'Earlier month',
    later: 'Later month',
    insecure: 'The daily deal needs a secure connection. Open the site with https.',
  },
  trophies: {
    title: 'Trophies',
    tiers: { bronze: 'Bronze', silver: 'Silver', gold: 'Gold' },
    none: 'No trophy yet',
    // A month's count, and then what the next tier takes.
    wins: (count: number) =>
      plural(count, { one: '# daily deal won.', other: '# daily deals won.' }),
    next: {
      bronze: (count: number) => `${n(count)} more for bronze.`,
      silver: (count: number) => `${n(count)} more for silver.`,
      gold: (count: number) => `${n(count)} more for gold.`,
    },
    means: (count: number) => `Win ${n(count)} of a month’s daily deals to earn its trophy.`,
    // For a screen reader, before an achievement.
    earned: 'Earned',
    notYet: 'Not yet earned',
    // Under a medal, in two or three short lines.
    achievements: {
      firstWin: 'A first win',
      noUndo: 'A win without Undo',
      hardDeal: 'A Hard deal won',
      fourSuits: 'Spider in four suits',
      inARow: 'Five wins in a row',
      fullDay: 'All five of a day’s deals',
      week: 'A seven-day streak',
      families: 'A win in every family',
      hundred: 'A hundred wins',
    } satisfies Record<AchievementName, string>,
  },
  me: {
    player: 'Name and recovery code',
    lists: {
      all: { title: 'History', none: 'Your games will be listed here.' },
      wins: { title: 'Ranked wins', none: 'Your ranked wins will be listed here.' },
      recent: {
        title: 'Games to review',
        none: 'Games that you win, leave or run out of time on will be listed here.',
      },
    },
  },
  stats: {
    // Beside `play.ranked` and `play.practice`.
    all: 'All',
    // Three in a line, above their figures.
    wins: 'Wins',
    played: 'Games played',
    share: 'Win rate',
    best: 'Best time',
    mean: (wins: number) => `Mean of ${n(wins)}`,
    meansMean: 'A mean is of your latest wins, without their best and worst.',
    meanAfter: (wins: number) =>
      plural(wins, {
        one: '# more win gives your first mean.',
        other: '# more wins give your first mean.',
      }),
    faster: (seconds: string) =>
      `Your last five wins were ${seconds} s faster than the five before.`,
    slower: (seconds: string) =>
      `Your last five wins were ${seconds} s slower than the five before.`,
    chart: (wins: number, fastest: string, slowest: string) =>
      `${plural(wins, { one: '# winning time', other: '# winning times' })}, the latest last: fastest ${fastest}, slowest ${slowest}.`,
    run: 'Wins in a row',
    longestRun: 'Most wins in a row',
    longestStreak: 'Longest streak',
    fewestMoves: 'Fewest moves',
    dailyWins: 'Daily deals won',
    byGame: 'Game by game',
    // A tag on a game in which the coach or a review showed the cards.
    helped: 'With help',
    outcomes: {
      'in-progress': 'In progress',
      won: 'Won',
      'time-up': 'Ran out of time',
      left: 'Not finished',
    },
  },
  form: {
    ownedRowsFollow: (name: string) =>
      `All your rows as ${name} take the new name, which will be public.`,

    name: 'Name',
    country: 'Country',
    choose: 'Choose…',
    save: 'Save',
    saved: 'Saved',
    isPublic: 'Your name and country will be public, with each ranked time and its moves.',
    problems: {
      short: 'A name needs at least 2 characters.',
      storage: 'Storage is full or blocked, so that could not be saved.',
      refused: 'The server did not take your new name, so this one stands.',
      banned: 'The server does not take this name. Please give another.',
      blank: 'That name would show as nothing.',
      long: 'A name can have at most 20 characters.',
      characters: 'That name has characters that the leaderboards cannot show.',
      country: 'Choose a country.',
    },
    nameHeld: 'This name is kept, and is being checked before the leaderboards show it.',
    someoneElse: 'Someone else is playing now',
    ownerStays: (name: string) =>
      `Earlier wins stay with ${name}. Anyone who gives that name on this device plays as them again, with their recovery code.`,
    ownerReturns: (owner: string, name: string) =>
      `You will play as ${owner} again. Earlier wins stay with ${name}.`,
  },
  wins: {
    dayPlace: (place: string) => `#${place} on the day’s leaderboard`,
    offDaysBest: (seconds: string) => `${seconds} s off your best for that day`,
    withdrawn: 'Taken off',
    withdrawnMeans:
      'It is on no leaderboard, since its player’s times were taken off. Putting a name on it ranks it.',

    states: {
      waiting: 'Waiting',
      'needs-name': 'Needs a name',
      ranked: 'Ranked',
      held: 'Being checked',
      refused: 'Refused',
    },
    waitingMeans: 'It will be sent as soon as the server can be reached.',
    needsNameMeans: 'Verified. Add a name to put it on the leaderboards.',
    heldMeans: 'Verified and kept. It goes on the leaderboards once a person has seen it.',
    heldNeedsName:
      'Verified and kept. Add a name. It is then checked before it goes on the leaderboards.',
    underOldName: 'shown under the earlier name for now',
    renameHeld: (name: string) =>
      `The new name is being checked. Until then the win stands under ${name}.`,
    worldPlace: (place: string) => `#${place} in the world`,
    countryPlace: (place: string, country: string) => `#${place} in ${country}`,
    noneWaiting: 'Nothing is waiting to be sent',
    atRisk:
      'Storage is full or blocked, so a win is not saved. Keep this page open until it is sent.',
    damaged: (number: number) =>
      plural(number, {
        one: '# saved game could not be read.',
        other: '# saved games could not be read.',
      }),
    renaming: 'The leaderboards will show the change as soon as the server can be reached.',
    takenOff: 'No longer on the leaderboards',
    disputed: 'This device finds the win in order, so it is kept and will be tried again.',
    // `places` is one or two of those above, such as "#3 in the world".
    asOf: (places: string, when: string) => `${places}, as of ${when}`,
    whenSent: (places: string) => `This name was ${places} when the win was sent`,
    outrun: (seconds: string) => `${seconds} s behind another win under this name`,
    toRetry: (number: number) =>
      plural(number, {
        one: '# refused win will be tried again',
        other: '# refused wins will be tried again',
      }),
    otherProblem: (code: string) => `The server did not take this win (${code}).`,
    putUnder: (name: string) => `Put under ${name}`,
  },
  problems: {
    'day-closed': 'That day’s leaderboard had closed.',
    'rate-limited':
      'There have been too many changes today. This one is kept, and will be sent later.',
    'bad-request': 'The server could not read this win.',
    'bad-ticket':
      'The server does not recognise this deal. The win is kept, and will be tried again.',
    'deal-already-won': 'This deal has already been won with other moves.',
    removed: 'The operator took this win, or this name, off the leaderboards.',
    'too-large': 'The game has too many actions.',
    'illegal-move': 'The server found a move that the rules do not allow.',
    'not-won': 'The server found a card still in play.',
    'too-long': 'The game took over 60 minutes.',
    'too-fast': 'The moves came faster than a player can make them.',
    'clock-mismatch': 'The game’s clock does not agree with the server’s.',
  },
  list: {
    more: 'Show more',
    loading: 'Loading…',
    retry: 'Try again',
  },
  leaderboard: {
    // Three in a line: 10 letters each.
    periods: { today: 'Today', week: 'Week', all: 'All time' },
    yesterday: 'Yesterday',
    lastWeek: 'Last week',
    // The title of the sheet that chooses whose times are shown.
    filters: 'Show',
    world: 'World',
    anyCountry: 'Another country…',
    noOffline: 'Without offline times',
    // A link, on the week's and the all-time leaderboard. Today is one of `periods`.
    dailyWin: 'Your daily win is under Today.',
    // The mark on such a time: 10 letters.
    offline: 'Offline',
    offlineMeans: 'An offline win has every move checked, but its time is the device’s word.',
    doubted: 'being checked',
    you: 'You',
    // These two stand above the rows.
    dealOf: (date: string) => `The deal of ${date}`,
    players: (total: number) => plural(total, { one: '# player', other: '# players' }),
    playDay: 'Play this deal',
    practiseDay: 'Practise this deal',
    empty: 'No times yet. The first win takes first place.',
    emptyForGood: 'No times were set.',
    pruned: 'This leaderboard is no longer kept.',
    lastSeen: (age: string) => `This leaderboard is from ${age}.`,
    allTimeSeen: (age: string) => `This is the all-time leaderboard, from ${age}.`,
    firstOnly: (rows: number) =>
      `Only the first ${n(rows)} rows are on this device. The rest need a connection.`,
  },
  contest: {
    took: {
      week: (place: string, total: string) => `#${place} of ${total} this week.`,
      day: (place: string, total: string) => `#${place} of ${total} on this deal.`,
    },
    stands: {
      week: (place: string, total: string) =>
        `A faster win under your name is #${place} of ${total} this week.`,
      day: (place: string, total: string) =>
        `A faster win under your name is #${place} of ${total} on this deal.`,
    },
    place: (place: string) => `#${place}`,
    needs: (seconds: string, place: string) => `${seconds} s faster would take #${place}.`,
    noStreak: 'It is on your calendar, but extends no streak.',
    withCoach: 'With the coach',
    // `facts` is a time, a place and a streak.
    message: (game: string, day: string, facts: string) =>
      `I won the daily ${game} of ${day}. ${facts}`,
  },
  // One link, by which friends play the same unseen deals, once each. A "run" is one player's try at one deal.
  challenge: {
    title: 'Challenge',
    list: 'Challenges',
    // A verb, on the result card beside Next deal: 12 letters.
    button: 'Challenge',
    friends: 'Challenge friends',
    means: 'The same cards for everyone, and one try each.',
    deals: (count: number) => plural(count, { one: '# deal', other: '# deals' }),
    fresh: 'Nobody has seen these deals, and each can be won.',
    needsName: 'Give a name, so that your friends know who challenges them.',
    making: 'Getting it ready…',
    made: 'Your challenge is ready. Send this link to your friends.',
    invite: 'Share the link',
    invitation: (game: string) => `I challenge you to ${game}: the same cards, and one try each.`,
    playYours: 'Take your turn',
    invites: (name: string) => `${name} challenges you`,
    from: (name: string) => `${name}’s challenge`,
    yours: 'Your challenge',
    playedFirst: 'Its maker won this deal first, so it may also be on a leaderboard.',
    openUntil: (date: string) => `Open until ${date}.`,
    closed: 'It takes no more players.',
    start: 'Start',
    startDeal: (deal: number, deals: number) => `Start deal ${n(deal)} of ${n(deals)}`,
    // These three stand under the button's name.
    as: (name: string) => `As ${name}.`,
    clockStarts: 'The clock starts at once.',
    clockRuns: 'Your clock is running.',
    resume: 'Continue',
    standings: 'Standings',
    nobody: 'Nobody has started yet.',
    nameless: 'A player',
    states: { playing: 'Playing', lost: 'Not won' },
    place: (rank: number, players: number) => `#${n(rank)} of ${n(players)}`,
    // `place` is the one above.
    youAre: (place: string) => `You are ${place}.`,
    alone: 'Nobody else has played yet.',
    shareResult: 'Share result',
    // Followed by a square for each deal, the time and the place.
    result: (game: string) => `${game} challenge:`,
    rematch: 'Rematch',
    hasRematch: 'There is a rematch',
    toRematch: 'Go to it',
    followAll: 'Follow everyone',
    followingAll: 'You follow everyone here',
    yourTurn: 'Your turn',
    notPlayed: 'Not played',
    giveUp: 'Give up this deal',
    giveUpMeans: 'If you give up, this deal counts as lost, and you cannot play it again.',
    beganElsewhere:
      'This run began on another device. Giving up here also refuses a win that is waiting there.',
    timeUp: 'A deal has 60 minutes, so this one counts as lost.',
    waiting: 'Your run is kept, and waits to be sent.',
    playFirst: 'You can watch a deal once you have finished it yourself.',
    reviewLater: 'A run can be reviewed once it is over and the server has it.',
    // Under the time of a maker's win that their device timed, and not the server.
    ownClock: 'Own clock',
    needsServer: 'A challenge needs a connection.',
    gone: 'The server no longer has this challenge.',
    seen: (age: string) => `These standings are from ${age}.`,
    problems: {
      'not-found': 'There is no such challenge. Check the link. Old challenges are removed.',
      'not-yet': 'The server is still waiting for the deal before. Finish that one first.',
      'challenge-full': 'This challenge is full: it has 50 players.',
      'challenge-closed': 'This challenge has closed.',
      'already-played': 'Another device finished this deal first, so that run stands.',
      'rate-limited': 'The server has had too many requests. Try again later.',
      'no-deals': 'No winnable deals could be found. Try again.',
    },
  },
  owner: {
    // Beside the recovery code's box, and the file's buttons.
    merges: (name: string) =>
      `A player who comes from another device is merged with ${name}. They share all wins, under the name from the other device.`,
    showCode: 'Show my recovery code',
    codeMeans:
      'Enter it on another device to play as yourself there. Keep it secret: whoever has it can rename you, or take your times off. Nobody can give it back if it is lost.',
    copy: 'Copy',
    enterCode: 'Enter a recovery code',
    code: 'Recovery code',
    useCode: 'Use it',
    notACode: 'A recovery code has 32 characters, from 0–9 and A–F.',
    unknownCode:
      'No player has that code. Check it, and that the other device has been online since.',
    recovered: (name: string) => `You are now playing as ${name}.`,
    takeOff: 'Take my times off the leaderboards',
    takeOffMeans: (name: string) =>
      `All your wins as ${name}, from any device, leave every leaderboard. Your name is forgotten, and your recovery code stops working. The wins stay on this device.`,
    confirmTakeOff: 'Yes, take them off',
  },
  report: {
    button: 'Report',
    title: (name: string) => `Report ${name}`,
    reasons: { time: 'The time looks false', name: 'The name is not acceptable' },
    means: 'The site’s operator will take a look. Nothing about you is stored.',
    sending: 'Sending…',
    sent: 'Reported, thank you. The win stays where it is until the operator decides.',
    'not-found': 'The server no longer has this win.',
    notSent: 'The report was not sent.',
  },
  friends: {
    title: 'Friends',
    follow: 'Follow',
    unfollow: 'Unfollow',
    full: (most: number) => `You can follow ${n(most)} players at most.`,
    following: (number: number) =>
      `Following ${plural(number, { one: '# player', other: '# players' })}`,
    none: 'You follow nobody yet. Press a player’s row on a leaderboard, or open their link.',
    followMeans:
      'Follow this player to rank their times with yours, and race their wins. They are not told.',
    ownLink: 'This is your own link. Send it to friends, so that they can follow you.',
    held: 'This player’s name is being checked. Try the link again later.',
    unknown: 'No player has this link. They may have taken their times off the leaderboards.',
    bests: 'Best times',
    noBests: 'No times on the leaderboards yet.',
    shareLink: 'Share my link',
    invitation: 'Follow my times, and race me.',
  },
  language: {
    label: 'Language',
    auto: 'Automatic',
    modelWritten: 'The translations are model-written, by AI.',
    needsConnection: (name: string) =>
      `${name} needs a connection. The app will switch to it once there is one.`,
    needsUpdate: (name: string) => `${name} needs the new version, and a connection.`,
  },
  settings: {
    groups: { look: 'Look', play: 'Play', feedback: 'Clock and sound', device: 'This device' },
    licences: 'Third-party licences',
    choices: { theme: 'Theme', back: 'Card back', table: 'Table top' },
    options: {
      auto: 'Automatic',
      light: 'Light',
      dark: 'Dark',
      lacquer: 'Lacquer',
      indigo: 'Indigo',
      jade: 'Jade',
      elephant: 'Elephant',
      porcelain: 'Porcelain',
      felt: 'Felt',
      silk: 'Silk',
      teak: 'Teak',
      river: 'River',
      contrast: 'High contrast',
    },
    switches: {
      largePrint: ['Large print', 'Bigger ranks, suits and words'],
      fourColours: ['Four-colour deck', 'Warm suits go on cool ones'],
      leftHanded: ['Left-handed', 'The stock and Undo go on the left'],
      stockOnTop: ['Stock on top', 'Not under the thumb, on a phone'],
      autoHome: ['Play safe cards home'],
      tapToChoose: ['Tap to choose', 'One tap picks up, and a second places'],
      letterKeys: ['Letter and digit keys'],
      hideClock: ['Hide the clock', 'It still runs'],
      relaxedClock: ['Clock in relaxed games'],
      showScore: ['Score'],
      showMoves: ['Move counter'],
      sound: ['Sound'],
      vibration: ['Vibration'],
    } satisfies SwitchStrings as SwitchStrings,
  },
  transfer: {
    title: 'Take it with you',
    means:
      'One file carries your wins, statistics, challenges, settings and friends to another device, or from a browser into the installed app. Games in progress stay here.',
    warning:
      'Keep it private: it holds your key, so whoever has it can rename you or take your times off.',
    save: 'Save to a file',
    open: 'Add from a file',
    working: 'One moment…',
    pressAgain: 'The file is ready. Press the button again to save it.',
    saved: (file: string) => `Your file is ${file}.`,
    leftOut: (number: number) =>
      plural(number, {
        one: '# damaged record was left out.',
        other: '# damaged records were left out.',
      }),
    added: {
      wins: (number: number) =>
        plural(number, { one: '# ranked win added.', other: '# ranked wins added.' }),
      deals: (number: number) =>
        plural(number, {
          one: '# game added to your history.',
          other: '# games added to your history.',
        }),
      friends: (number: number) =>
        plural(number, { one: '# friend added.', other: '# friends added.' }),
      challenges: (number: number) =>
        plural(number, { one: '# challenge added.', other: '# challenges added.' }),
      updated: (number: number) =>
        plural(number, {
          one: '# record brought up to date.',
          other: '# records brought up to date.',
        }),
      settings: (number: number) =>
        plural(number, { one: '# setting changed.', other: '# settings changed.' }),
      nothing: 'Nothing new was added.',
      settingsKept: 'Settings that you chose on this device were kept.',
      friendsLeftOut: (number: number) =>
        plural(number, {
          one: 'Your list had no room for # friend.',
          other: 'Your list had no room for # friends.',
        }),
    },
    problems: {
      empty: 'That file is empty.',
      foreign: 'That is not a file saved by Solitaire TH.',
      newer: 'That file is from a newer version. Update the app, then try again.',
      cut: 'That file is cut short. Save or send it again.',
      damaged: 'That file is damaged. Save or send it again.',
      encoding:
        'That file was saved again in another encoding. Use the original, or save it as UTF-8.',
      altered:
        'Text in that file has been added or changed, as mail can do. Send the original as an attachment.',
      unreadable: 'That file could not be read. Copy it to this device, then try again.',
      'too-much': 'This device holds too much for one file.',
    },
    tooLarge: (megabytes: number) => `That file is too large. The limit is ${n(megabytes)} MB.`,
    unchanged: 'Nothing was changed.',
  },
  notFound: {
    title: 'Not found',
    day: 'There is no daily deal for that date. They run from 2026-01-01 to today.',
    page: 'There is nothing at this address. Check the link, or start from the menu.',
    deal: 'This link names no deal. A deal has 32 characters from 0–9 and a–f or, in FreeCell, a number from ms-1 to ms-1000000.',
  },
  // The running total of a game's scores. The title stands above the cards: 8 letters.
  balance: {
    title: 'Balance',
    firstTry: 'Only your first try at these cards counts towards the balance.',
    reset: 'Reset the balance',
    resetMeans:
      'This game’s balance goes back to 0, and that cannot be undone. Your other statistics stay.',
    confirmReset: 'Yes, reset it',
  },
  /** `rules/describe.ts` picks from these by a game's declaration. Each must stand on its own. */
  rules: {
    headings: { goal: 'The goal', layout: 'The deal', moves: 'Moves', more: 'Score and tips' },
    // For a screen reader.
    pictures: {
      deal: 'The cards as they are dealt',
      goal: 'A game that is won',
      legal: 'Allowed',
      illegal: 'Not allowed',
    },
    // Under a picture of two cards, which are named as in `mention.card`.
    example: {
      onto: (card: string, other: string) => `The ${card} goes on the ${other}.`,
      thirteen: (card: string, other: string) => `The ${card} and the ${other} make 13.`,
      outranked: (card: string, other: string) => `The ${card} goes, as the ${other} is higher.`,
    },
    goal: {
      foundations: (count: number) => `Build ${n(count)} foundations by suit, from ace to king.`,
      round: (count: number) =>
        `Build ${n(count)} foundations by suit, until each has all 13 ranks.`,
      runs: (count: number) =>
        `Build ${n(count)} runs from king down to ace, each in one suit. A finished run goes home by itself once nothing covers it, and no single card does.`,
      clear: 'Clear the layout of all its cards.',
      aces: 'Discard every card but the four aces, the stock’s cards too.',
    },
    deck: (cards: number) => `The game has ${n(cards)} cards.`,
    onlySuits: (suits: string[]) => `They are all ${list(suits)}.`,
    columns: (count: number, cards: number) =>
      `It starts with ${n(count)} columns of ${plural(cards, { one: '# card', other: '# cards' })}.`,
    unevenColumns: (count: number, heights: string[]) =>
      `It starts with ${n(count)} columns, of ${list(heights)} cards.`,
    rows: (lengths: string[]) => `It starts with overlapping rows of ${list(lengths)} cards.`,
    faceUp: 'These all lie face up.',
    topFaceUp: 'Only the top card of each is face up.',
    faceDown: (counts: string[]) => `From the left, they have ${list(counts)} cards face down.`,
    coveredAreDown: 'A covered card lies face down.',
    turnsUp: 'A face-down card turns over once nothing covers it.',
    buriesKings: 'Kings are moved under the other cards of their column.',
    startsHome: {
      aces: 'The aces start on the foundations.',
      'dealt-card':
        'One card is dealt to a foundation, and the others must start with the same rank.',
    },
    startsWaste: {
      'dealt-card': 'One more card starts the waste.',
      'ace-of-spades': 'The ace of spades starts the waste.',
    },
    reserve: (cards: number) =>
      `The reserve has ${n(cards)} cards. Its top card can be played, and fills an empty column at once. Only when the reserve is gone can a column be empty.`,
    cells: (count: number) => `There are ${n(count)} cells, and each holds any one card.`,
    noCells: 'There are no cells.',
    fillsCells: (count: number) => `The deal fills ${n(count)} of them.`,
    builds: {
      alternating: 'Columns run down one rank at a time, in alternating colours.',
      'in-suit': 'Columns run down one rank at a time, in one suit.',
      'any-suit': 'Columns run down one rank at a time, in any suit.',
      'one-suit': 'Columns run down one rank at a time.',
    },
    wraps: 'Ranks wrap round: a king goes on an ace in a column, and an ace on a king at home.',
    moves: {
      'one-card': 'Cards move one at a time.',
      run: 'Cards that lie in that order are a run, and can move together.',
      'run-in-suit': 'Cards move together only as a run in one suit.',
      'any-face-up':
        'Any face-up card can move. It carries every card on it, in whatever order they lie.',
    },
    roomInCells: 'A run can move if it has at most one card more than there are empty cells.',
    roomAlone: 'With no column empty, only one card can move.',
    roomInColumns:
      'Each empty column doubles the run that one move can carry, unless it is where the run is going.',
    emptyColumn: {
      anything: 'An empty column takes any card.',
      king: 'Only a king starts an empty column.',
      nothing: 'An empty column stays empty.',
    },
    home: {
      'cards-stay': 'A card that is home stays there.',
      'cards-come-back': 'A card can come back from its foundation.',
    },
    free: 'A card is free once nothing covers it.',
    takes: {
      neighbour:
        'Tap a free card that is one rank above or below the top of the waste, in any suit. It becomes the new top.',
      thirteen:
        'Take pairs of free cards that add up to 13. An ace is 1, a jack 11 and a queen 12. A king goes alone.',
      outranked:
        'Discard a column’s top card when a higher card of its suit is on top of another column. Aces are high. A top card can also move to an empty column.',
    },
    kingMeetsAce: 'King and ace are neighbours.',
    kingEnds:
      'King and ace are not neighbours: only a queen goes on a king, and only a two on an ace.',
    pairTaps:
      'A tap takes a card that has just one partner. Otherwise tap both cards, or drag one onto the other.',
    stock: {
      none: 'There is no stock.',
      size: (cards: number) => `The stock has ${n(cards)} cards.`,
      turns: (cards: number) =>
        `The stock turns ${plural(cards, { one: 'one card', other: '# cards' })} at a time onto the waste.`,
      wasteIsFree: 'The waste’s top card can be played.',
      draws:
        'The top cards of the stock and the waste are free too. Tap the face-down pile to move the stock’s card to the waste, and show the next.',
      always:
        'The stock deals a card onto each column, even an empty one, for as long as its cards last.',
      'if-no-column-is-empty':
        'The stock deals a card onto every column, and only when none is empty.',
      once: 'You go through the stock once.',
      passes: (passes: number) => `You have ${n(passes)} passes through the stock.`,
      endless: 'You can go through the stock as often as you like.',
    },
    finish: {
      inOrder:
        'Finish appears once no card in a column is face down, or lies on one of lower rank.',
      inRuns: 'Finish appears once each column is one face-up run.',
      fromStart: 'For this, the foundations’ starting rank is the lowest.',
      noStock: 'The stock must be empty too.',
      noWaste: 'The stock and waste must be empty too.',
      noReserve: 'So must the reserve.',
    },
    score: {
      standard:
        'Score: 10 for a card sent home, 5 for one turned up, and −15 for one brought back.',
      vegas:
        'Score: −52 at the deal, and 5 for each card at home. Once you have moved, a deal’s score joins this game’s balance when you win or leave it. A deal counts once, however often you restart or replay it. The balance is a score, not money, and Me can reset it.',
      spider: 'Score: start with 500, lose 1 a move, and gain 100 for each finished run.',
      tripeaks:
        'Score: the cards of a chain score 1, 2, 3 and so on. A peak adds 15, the last one 30, and the stock costs 5.',
      golf: 'Score: the cards left in the columns, so low is good. A win scores −1 for each card left in the stock.',
    },
    fromWaste: 'A card played from the waste to a column scores 5.',
    turnOver: 'Turning the waste over costs 100.',
    lateTurnOver: 'Turning the waste over costs 20, from the third time.',
    tips: {
      digDeep: 'Tip: dig out the column with the most face-down cards first.',
      keepKing: 'Tip: do not empty a column unless you have a king for it.',
      inSuit: 'Tip: build in suit whenever you can.',
      guardColumn: 'Tip: guard an empty column. It is your room to rearrange.',
      tidyFirst: 'Tip: tidy the columns before you deal, because the new row covers them all.',
      freeCells: 'Tip: keep the cells free. Each card in one shortens the runs that you can move.',
      layoutPairs:
        'Tip: prefer a pair from the pyramid itself, and leave a partner for each card near the top.',
      longChain:
        'Tip: look for the longest chain, and of two equal cards take the one that uncovers more.',
      saveQueens: 'Tip: save queens for the kings, and twos for the aces.',
      turnUpFirst:
        'Tip: turn up the face-down cards first, and do not send home a card that you may need to build on.',
      emptyEarly:
        'Tip: empty a column early, and keep it open for the cards that the waste would bury.',
    },
  },
  lesson: {
    title: 'Lesson',
    // A question and a short link beside it, on a game's first deal. `game` is one of `games`.
    newTo: (game: string) => `New to ${game}?`,
    offer: 'Two-minute lesson',
    offerDifferences: 'See how it differs',
    differs: (game: string) => `How it differs from ${game}`,
    learn: (game: string) => `Learn ${game}`,
    // One sentence, of one of `topics` and one of `tasks`. It has room for 130 letters.
    step: (topic: string, task: string) => `${topic}: ${task}.`,
    topics: {
      ace: 'You win by getting every card home to the four foundations, aces first',
      nextHome: 'Each foundation goes up in its suit, from ace to king',
      alternate: 'Columns go down by one, red on black and black on red',
      descend: 'Columns go down by one, from king to ace',
      reveal: 'A face-down card turns up once it is uncovered',
      run: 'Cards that are in order move together',
      shortRun: 'Cards in order move together as a run, up to one more than the empty cells',
      group: 'Any face-up card moves, with all that lies on it, in order or not',
      wholeRun: 'A run from king to ace goes home, and eight of them win',
      empty: 'An empty column gives you room',
      king: 'Only a king can start an empty column',
      anyCard: 'Any card can start an empty column',
      cell: 'Only an uncovered card can move, so each of the four cells parks one while you dig',
      stock: 'When you need another card, turn one over',
      waste: 'The card that was turned can be played too',
      row: 'When you are stuck, deal a card onto every column',
      pair: 'You win by clearing the pyramid, in pairs that add up to 13',
      loneKing: 'A king is 13 by itself',
      courts: 'An ace counts 1, a jack 11 and a queen 12',
      freed: 'A card is free once nothing covers it',
      draw: 'With no pair in sight, draw the next card',
      stockPair: 'The stock’s face-up card makes pairs too',
      wastePair: 'So does the top card of the waste',
      up: 'You win by clearing the peaks, taking cards one above or below the waste’s',
      down: 'Down works as well as up, and suits do not matter',
      chain: 'Keep the chain going for as long as you can',
      wrap: 'King and ace are neighbours',
    } satisfies Record<Topic, string>,
    // The cards are named as in `mention.card`.
    tasks: {
      tap: (card: string) => `tap the ${card}`,
      onto: (card: string, other: string) => `move the ${card} onto the ${other}`,
      toCell: (card: string) => `move the ${card} to a cell`,
      toEmpty: (card: string) => `move the ${card} to the empty column`,
      pair: (card: string, other: string) => `tap the ${card}, which pairs with the ${other}`,
      stock: 'tap the stock',
      draw: 'tap the face-down pile',
    },
    toChallenge: 'Back to the challenge',
    otherMove: 'For this step, make the marked move.',
    done: 'That is all you need. If you get stuck, Hint shows a move and Undo takes one back.',
  },
  help: {
    controlsTitle: 'Touch and mouse',
    controls: [
      'Tap a card to send it to its best place, or drag it to choose. Tap it again to try the next column.',
      'Press and hold a cramped column to spread it.',
      'Right-click the table to send home every card that can safely go.',
      'Hint sees only the cards that you have seen. Press it again for another choice.',
    ],
    keysTitle: 'Keyboard',
    keys: [
      ['← → 1…9 0', 'Pick a pile, or a column by its number'],
      ['↑ ↓', 'Pick how deep in a column, or change row'],
      ['Enter, Space', 'Move as a tap would, or use the stock'],
      ['Shift+Enter', 'Lift cards; a digit or Enter places them, Escape cancels'],
      ['U, Ctrl+Z', 'Undo'],
      ['Ctrl+Y, Shift+Ctrl+Z', 'Redo'],
      ['H', 'Hint'],
      ['D', 'Use the stock'],
      ['A', 'Finish'],
      ['R', 'Restart'],
      ['N', 'New game'],
      ['F2', 'Deal again at once'],
    ] as [key: string, meaning: string][],
    rankingTitle: 'Leaderboards',
    ranking: [
      'The clock starts at the deal and never pauses, even with the app closed. A game has 60 minutes.',
      'The server checks every move and the clock before it ranks a time. Hint and Undo are allowed.',
      'Once Play says Ready offline, you can play ranked games with no connection. Wins are sent when you are back.',
      'A shared deal, a second try and a game with the coach are practice. A daily deal has a leaderboard of its own.',
    ],
  },
  review: {
    title: 'Review',
    /** Each goes on from "You…". */
    did: {
      stock: 'turned the stock',
      row: 'dealt a row',
      finish: 'pressed Finish',
      undo: 'took a move back',
      move: (cards, to) => `moved the ${cards} to ${to}`,
      home: (card) => `sent the ${card} home`,
      take: (cards) => `took the ${cards.join(' and the ')}`,
    } satisfies MoveStrings as MoveStrings,
    /** Each goes on from "The coach…". */
    does: {
      stock: 'turns the stock',
      row: 'deals a row',
      finish: 'presses Finish',
      undo: 'takes a move back',
      move: (cards, to) => `moves the ${cards} to ${to}`,
      home: (card) => `sends the ${card} home`,
      take: (cards) => `takes the ${cards.join(' and the ')}`,
    } satisfies MoveStrings as MoveStrings,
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
    attempt: (number: number) => `Try ${n(number)}`,
    // `play` is one of `did` where the player moved, and of `does` where the coach does.
    losingMove: (move: number, play: string) => `Move ${n(move)} lost the game: you ${play}.`,
    winnableAfter: (move: number) =>
      move > 0 ? `It could still be won after move ${n(move)}.` : 'It could be won from the deal.',
    winnableAtEnd: (moves: number) =>
      `It could still be won where you stopped, after move ${n(moves)}.`,
    hardMove: (move: number, play: string) =>
      `Wins became hard to find after move ${n(move)}, when you ${play}. That is a judgement, not a proof.`,
    cannotTellWhich: 'The solver cannot tell which move lost it, if any did.',
    cannotTellBetween: (first: number, last: number) =>
      `One of moves ${n(first)} to ${n(last)} lost it. The solver cannot tell which.`,
    lostBy: (move: number) => `After move ${n(move)} it could not be won.`,
    keptInstead: (play: string) => `The coach would have kept the win: it ${play}.`,
    // Follows `coach`.
    winsIn: (moves: number) =>
      `That way it wins in ${plural(moves, { one: '# move', other: '# moves' })}.`,
    withReason: (play: string, reason: string) => `${play}. That ${reason}`,
    restarted: (moves: number) =>
      `You went back to the deal after ${plural(moves, { one: '# move', other: '# moves' })}.`,
    tookBack: (moves: number) =>
      `You then took back ${plural(moves, { one: '# move', other: '# moves' })}.`,
    winnableAgain: 'So the game could be won again when it ended.',
    pauses: 'Longest pauses',
    pause: (length: string, clock: string, play: string) =>
      `You paused for ${length} at ${clock}, and then ${play}.`,
    lastPause: (length: string, clock: string) =>
      `You paused for ${length} at ${clock}, until time ran out.`,
    seconds: (seconds: string) => `${seconds} s`,
    minutes: (minutes: number, seconds: number) => `${n(minutes)} min ${n(seconds)} s`,
    noPause: 'No pause before a move was as long as a second.',
    comparison: 'You and the coach',
    rows: { cards: 'Card moves', stock: 'Stock', all: 'In all', undone: 'Undone besides' },
    notAWin: 'The coach’s moves win the game. Yours are as far as you got.',
    notShortest: 'The solution is one way to win, and may not be the shortest.',
    noLine: 'The coach has no solution from the deal to compare with.',
    mine: (move: number, play: string) => `You left the solution at move ${n(move)}: you ${play}.`,
    coach: (move: number, play: string) => `At move ${n(move)} the coach ${play}.`,
    next: (play: string) => `Next you ${play}.`,
    won: 'The game is won.',
    stopped: 'This is as far as you played.',
    asPlayed: 'The game as you played it, with any undone moves.',
    playOn: 'Play on',
    inTheWay: 'This would end your unfinished practice game of this deal.',
    replace: 'End it and play on',
    underWay:
      'This game is not over. A review gives the deal away, so the game must end first, as it would with New deal.',
    otherTry:
      'You are playing this deal again for the day’s leaderboard. Finish or end that game before you review this one.',
    backToGame: 'Back to the game',
    giveUp: 'End the game and review',
    notEnded: 'Storage is full or blocked, so the game could not be ended.',
    missing:
      'This device does not have that game’s moves. It keeps every win, and the latest games that were not won.',
    broken: 'This game’s saved moves could not be read.',
    noPoint: 'This review has no such point.',
  },
});

/** The page itself says these, while a script is late or cannot be fetched. */
export const loading = {
  late: 'Still loading…',
  failed: 'Part of the app could not be loaded. Trying again… Saved games and wins are safe.',
};

/** A game's own page, which search engines find. Only the build reads these. */
export const site = ({ n }: Grammar) => ({
  title: (game: string) => `${game}: solitaire rules and free play`,
  summary: (game: string) => `The rules of ${game} with pictures, and how often it can be won.`,
  pitch: 'Play free in your browser, online or off. No ads, accounts or tracking.',
  oddsTitle: 'How many deals can be won?',
  oddsMethod: (deals: number, won: number, undecided: number) =>
    `Our solver, which sees every card, was given ${n(deals)} random deals. It won ${n(won)} and left ${n(undecided)} undecided.`,
});
