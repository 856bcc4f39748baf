import type { Family } from '../../engine/declaration.ts';
import { familyOf, type GameId } from '../../engine/games.ts';

/** What a step teaches. Each has its words in `ui/i18n`, and its test in `tests/lesson-topics.ts`. */
export type Topic =
  | 'ace'
  | 'nextHome'
  | 'alternate'
  | 'descend'
  | 'reveal'
  | 'run'
  | 'shortRun'
  | 'group'
  | 'wholeRun'
  | 'empty'
  | 'king'
  | 'anyCard'
  | 'cell'
  | 'stock'
  | 'waste'
  | 'row'
  | 'pair'
  | 'loneKing'
  | 'courts'
  | 'freed'
  | 'draw'
  | 'stockPair'
  | 'wastePair'
  | 'up'
  | 'down'
  | 'chain'
  | 'wrap';

export interface Lesson {
  seed: string;
  /** The actions that are made before the player's first, where the deal alone shows too little. */
  opening?: string;
  /** Each topic with its action, in order. */
  steps: Partial<Record<Topic, string>>;
}

export const LESSONS: Partial<Record<GameId, Lesson>> = {
  klondike: {
    seed: '205e14a2978f4a0feb6c523580c0454f',
    steps: {
      ace: '0S',
      alternate: '41',
      reveal: '43',
      nextHome: '1S',
      run: '36x2',
      king: '60x3',
      stock: 's',
      waste: 'w6',
    },
  },
  spider1: {
    seed: '4d3a62dd3b1c4e88b92a70a9dcf5fa04',
    opening: '61 61 65 17x3 71x4 95 50x3 98 03x4 83x2 07 08 35 70 57x2 96 18 s 93 51 90 53',
    steps: {
      descend: '63',
      run: '31x4',
      reveal: '61x2',
      wholeRun: '91',
      anyCard: '09x2',
      row: 's',
    },
  },
  freecell: {
    seed: '1b89c897212c8652cbed16ebb8419bfe',
    steps: {
      ace: '6S',
      alternate: '75',
      cell: '7a',
      nextHome: '7S',
      shortRun: '70x2',
      empty: '71',
      anyCard: 'a7',
    },
  },
  pyramid: {
    seed: 'f00d3821dcf5e0b0a83f79b37789e2ec',
    steps: {
      pair: '-7C6D',
      loneKing: '-KC',
      courts: '-AHQD',
      freed: '-7S6C',
      draw: 's',
      stockPair: '-3STD',
      wastePair: '-8H5H',
    },
  },
  tripeaks: {
    seed: 'd64af87d79f3003c73d319e030692030',
    steps: { up: '-6D', down: '-5C', chain: '-6S', stock: 's', wrap: '-AC', freed: '-2D' },
  },
  yukon: {
    seed: '2dca761f1adf1f29f71e8b7ddbe2ff58',
    steps: {
      ace: '5H',
      alternate: '64',
      group: '24x3',
      reveal: '16x5',
      nextHome: '2H',
      empty: '12',
      king: '51x4',
    },
  },
};

const TAUGHT_BY: Record<Family, GameId> = {
  klondike: 'klondike',
  spider: 'spider1',
  freecell: 'freecell',
  pyramid: 'pyramid',
  tripeaks: 'tripeaks',
  golf: 'tripeaks',
  yukon: 'yukon',
  fortythieves: 'klondike',
};

/** The game whose lesson comes nearest: this one, if it has a lesson. */
export function teacherOf(game: GameId): GameId {
  return TAUGHT_BY[familyOf(game)];
}
