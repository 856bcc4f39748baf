// Every game's declaration. Once a game has a stored win, its deals and rules must never change.
import type { BuildingGame, ClearingGame, Declaration } from './declaration.ts';

const TWO_DECKS = 'CDHSCDHS';
const DEALS_ROWS = { dealsRow: 'always' } as const;
const ONCE_THROUGH = { turns: 1, passes: 1 };

/** `count` columns of one height. */
const even = (count: number, height: number): number[] => Array(count).fill(height);
/** `count` numbers that go up by one. */
const rising = (count: number, first = 1): number[] =>
  Array.from({ length: count }, (_, index) => first + index);

const klondike: BuildingGame = {
  kind: 'building',
  family: 'klondike',
  emblem: 'AS KH',
  floorSeconds: 20,
  score: 'standard',
  columns: rising(7),
  faceDown: 'all-but-top',
  builds: 'alternating',
  moves: 'run',
  emptyColumn: 'king',
  home: 'cards-come-back',
  stock: { turns: 1, passes: Infinity },
};

const spider: BuildingGame = {
  kind: 'building',
  family: 'spider',
  emblem: '4C 4D 4S 4H',
  floorSeconds: 90,
  score: 'spider',
  suits: TWO_DECKS,
  columns: [...even(4, 6), ...even(6, 5)],
  faceDown: 'all-but-top',
  builds: 'any-suit',
  moves: 'run-in-suit',
  emptyColumn: 'anything',
  home: 'whole-runs',
  stock: { dealsRow: 'if-no-column-is-empty' },
};

const scorpion: BuildingGame = {
  ...spider,
  emblem: '8S 7S 3H',
  floorSeconds: 15,
  suits: 'CDHS',
  columns: even(7, 7),
  faceDown: [3, 3, 3, 3, 0, 0, 0],
  builds: 'in-suit',
  moves: 'any-face-up',
  emptyColumn: 'king',
  stock: DEALS_ROWS,
};

const freecell: BuildingGame = {
  kind: 'building',
  family: 'freecell',
  emblem: 'AD JC',
  floorSeconds: 15,
  columns: [...even(4, 7), ...even(4, 6)],
  builds: 'alternating',
  moves: 'run-if-room',
  emptyColumn: 'anything',
  home: 'cards-stay',
  cells: 4,
};

const yukon: BuildingGame = {
  ...klondike,
  family: 'yukon',
  emblem: 'KC 5H',
  floorSeconds: 25,
  thenDeals: [0, ...even(6, 4)],
  faceDown: rising(7, 0),
  moves: 'any-face-up',
  stock: undefined,
};

const fortythieves: BuildingGame = {
  kind: 'building',
  family: 'fortythieves',
  emblem: 'JD TD',
  floorSeconds: 60,
  suits: TWO_DECKS,
  columns: even(10, 4),
  builds: 'in-suit',
  moves: 'run-if-room',
  emptyColumn: 'anything',
  home: 'cards-stay',
  stock: ONCE_THROUGH,
};

const golf: ClearingGame = {
  kind: 'clearing',
  family: 'golf',
  emblem: '8D 9C',
  floorSeconds: 12,
  layout: { columns: even(7, 5) },
  takes: 'neighbour',
  startsWaste: 'dealt-card',
  stock: ONCE_THROUGH,
};

const SHORT_MOVES = { words: 'moves-up-to-13' } as const;

/** In the order of the menu and the leaderboards. A relative says only how it differs. */
export const CATALOGUE = {
  klondike: { ...klondike, published: SHORT_MOVES },
  spider1: {
    ...spider,
    emblem: 'QS KS',
    floorSeconds: 45,
    suits: 'SSSSSSSS',
    published: SHORT_MOVES,
  },
  spider2: {
    ...spider,
    emblem: 'JS QH',
    floorSeconds: 60,
    suits: 'HSHSHSHS',
    published: SHORT_MOVES,
  },
  freecell: { ...freecell, finishNeedsRuns: true, classicDeals: true, published: SHORT_MOVES },
  klondike3: {
    ...klondike,
    emblem: 'AC 2D 3S',
    stock: { turns: 3, passes: Infinity },
    published: SHORT_MOVES,
  },
  spider4: { ...spider, published: SHORT_MOVES },
  pyramid: {
    kind: 'clearing',
    family: 'pyramid',
    emblem: '6H 7C',
    floorSeconds: 15,
    layout: { places: rising(7).map((count) => rising(count, (7 - count) / 2)) },
    takes: 'thirteen',
    stock: { turns: 1, passes: 3 },
    published: { words: 'takes', listsEmptyWaste: true },
  },
  tripeaks: {
    ...golf,
    family: 'tripeaks',
    emblem: 'KD AS 2H',
    score: 'tripeaks',
    layout: {
      places: [[1.5, 4.5, 7.5], [1, 2, 4, 5, 7, 8], rising(9, 0.5), rising(10, 0)],
      coveredAreDown: true,
    },
    takes: 'neighbour-round',
    published: { words: 'takes' },
  },
  golf: { ...golf, score: 'golf', published: { words: 'takes' } },
  yukon: { ...yukon, finishNeedsRuns: true, published: { words: 'moves' } },
  fortythieves: {
    ...fortythieves,
    finishNeedsRuns: true,
    published: { words: 'moves', listsEmptyWaste: true },
  },

  vegas: { ...klondike, emblem: '7D 7S', score: 'vegas', stock: ONCE_THROUGH },
  vegas3: { ...klondike, emblem: '7D 7S 7H', score: 'vegas', stock: { turns: 3, passes: 3 } },
  doubleklondike: {
    ...klondike,
    emblem: 'KS KH',
    floorSeconds: 45,
    suits: TWO_DECKS,
    columns: rising(9),
  },
  westcliff: {
    ...klondike,
    emblem: '3C 2H',
    columns: even(10, 3),
    emptyColumn: 'anything',
    stock: ONCE_THROUGH,
  },
  easthaven: {
    ...klondike,
    emblem: 'QD JS',
    columns: even(7, 3),
    emptyColumn: 'anything',
    stock: DEALS_ROWS,
  },
  canfield: {
    ...klondike,
    emblem: 'AH KC',
    floorSeconds: 15,
    score: undefined,
    columns: even(4, 1),
    faceDown: undefined,
    emptyColumn: 'anything',
    home: 'cards-stay',
    startsHome: 'dealt-card',
    reserve: 13,
    stock: { turns: 3, passes: Infinity },
  },
  russian: { ...yukon, emblem: 'QH JH', floorSeconds: 20, builds: 'in-suit' },
  scorpion,
  wasp: { ...scorpion, emblem: '9D 8D 2C', emptyColumn: 'anything' },
  spiderette: {
    ...spider,
    emblem: '6S 5S',
    floorSeconds: 25,
    suits: 'CDHS',
    columns: rising(7),
    stock: DEALS_ROWS,
  },
  simplesimon: {
    ...spider,
    emblem: 'JC TH',
    floorSeconds: 25,
    suits: 'CDHS',
    columns: [8, 8, 8, 7, 6, 5, 4, 3, 2, 1],
    faceDown: undefined,
    stock: undefined,
  },
  bakersgame: { ...freecell, emblem: '5C 4C', builds: 'in-suit' },
  eightoff: {
    ...freecell,
    emblem: '8H 8S',
    columns: even(8, 6),
    builds: 'in-suit',
    emptyColumn: 'king',
    cells: 8,
    fillsCells: 'abcd',
  },
  seahaven: {
    ...freecell,
    emblem: 'KD QD',
    columns: even(10, 5),
    builds: 'in-suit',
    emptyColumn: 'king',
    fillsCells: 'bc',
  },
  beleagueredcastle: {
    ...freecell,
    emblem: 'AC AH',
    columns: even(8, 6),
    builds: 'any-suit',
    startsHome: 'aces',
    cells: 0,
  },
  bakersdozen: {
    ...freecell,
    emblem: 'KH QC',
    columns: even(13, 4),
    buriesKings: true,
    builds: 'any-suit',
    moves: 'one-card',
    emptyColumn: 'nothing',
    cells: 0,
  },
  josephine: { ...fortythieves, emblem: 'QC JC', floorSeconds: 50, moves: 'run' },
  blackhole: {
    ...golf,
    emblem: 'AS 2D',
    layout: { columns: even(17, 3) },
    takes: 'neighbour-round',
    startsWaste: 'ace-of-spades',
    stock: undefined,
  },
  acesup: {
    ...golf,
    emblem: 'AC AD AS AH',
    layout: { columns: even(4, 1) },
    takes: 'outranked',
    startsWaste: undefined,
    stock: DEALS_ROWS,
  },
} satisfies Record<string, Declaration>;
