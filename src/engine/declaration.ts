// All that a game says about itself. `compile.ts` makes its rules from this, and nothing else does.

/** The best known game of a kind. The others are listed with it. */
export type Family =
  'klondike' | 'spider' | 'freecell' | 'pyramid' | 'tripeaks' | 'golf' | 'yukon' | 'fortythieves';

export type ScoreKind = 'standard' | 'vegas' | 'spider' | 'tripeaks' | 'golf';

/** It turns cards onto a waste. `passes` counts the first, and may be `Infinity`. */
export interface TurningStock {
  readonly turns: number;
  readonly passes: number;
}

/** It puts a card on each column from the left, for as long as it has cards. */
interface DealingStock {
  readonly dealsRow: 'always' | 'if-no-column-is-empty';
}

interface AnyGame {
  readonly family: Family;
  /** The cards on its tile, as in `AS KH`. */
  readonly emblem: string;
  /** About where the best people stop. A faster win is doubted. */
  readonly floorSeconds: number;
  readonly score?: ScoreKind;
  /** It holds the cards that the deal leaves over. */
  readonly stock?: TurningStock | DealingStock;
  /** It also takes the numbered seeds, such as `ms-617`. */
  readonly classicDeals?: boolean;
  /** Narrower forms that a game was first published with. A new game has none. */
  readonly published?: {
    readonly words: 'moves-up-to-13' | 'moves' | 'takes';
    readonly listsEmptyWaste?: boolean;
  };
}

/** Cards go down in columns, and the game is won when all are on the foundations. */
export interface BuildingGame extends AnyGame {
  readonly kind: 'building';
  /** The suits of the fresh deck, in order. Without it, `CDHS`. */
  readonly suits?: string;
  /** How many cards each column is dealt, a row at a time. */
  readonly columns: readonly number[];
  /** How many more each is dealt after those, again a row at a time. */
  readonly thenDeals?: readonly number[];
  /** How many of each column's cards lie face down. */
  readonly faceDown?: 'all-but-top' | readonly number[];
  /** After the deal, each column's kings go under its other cards. */
  readonly buriesKings?: boolean;
  /** What a card may lie on, besides being one rank lower. */
  readonly builds: 'alternating' | 'in-suit' | 'any-suit';
  /** `run-if-room` is a run no longer than single cards could carry through cells and columns. */
  readonly moves: 'one-card' | 'run' | 'run-if-room' | 'run-in-suit' | 'any-face-up';
  readonly emptyColumn: 'anything' | 'king' | 'nothing';
  /** With `whole-runs`, a king to ace in one suit goes home by itself, and no single card does. */
  readonly home: 'cards-stay' | 'cards-come-back' | 'whole-runs';
  /** `aces` are taken out of the deck. A `dealt-card` sets the first rank, and then ranks wrap. */
  readonly startsHome?: 'aces' | 'dealt-card';
  readonly cells?: number;
  /** The cells that are dealt the cards after the columns', as in `bc`. */
  readonly fillsCells?: string;
  /** How many cards are first dealt to a pile that shows its top one, and fills empty columns. */
  readonly reserve?: number;
  /** Finish waits until each column is one run. Otherwise its ranks need only never rise. */
  readonly finishNeedsRuns?: boolean;
}

/** Cards of one deck are taken off the table. */
export interface ClearingGame extends AnyGame {
  readonly kind: 'clearing';
  /**
   * How many cards each column is dealt; or overlapping rows of places from the top down, each place
   * given by its distance from the left in card widths.
   */
  readonly layout:
    | { readonly columns: readonly number[] }
    | { readonly places: readonly (readonly number[])[]; readonly coveredAreDown?: boolean };
  /**
   * - `neighbour`: onto the waste, a card one rank from its top. `-round` joins king and ace.
   * - `thirteen`: a king, or two cards whose ranks add up to 13.
   * - `outranked`: a card below another of its suit, with aces high. Top cards also move to empty
   *   columns, and the game is won when only the aces are left.
   */
  readonly takes: 'neighbour' | 'neighbour-round' | 'thirteen' | 'outranked';
  /** The card after the layout's, or the ace of spades taken out of the deck. */
  readonly startsWaste?: 'dealt-card' | 'ace-of-spades';
}

export type Declaration = BuildingGame | ClearingGame;

export function turningStockOf({ stock }: Declaration): TurningStock | null {
  return stock && 'turns' in stock ? stock : null;
}

/** Whether every card of the stock can be had at any time, so that Finish need not wait for it. */
export function reachesWholeStock(game: Declaration): boolean {
  const stock = turningStockOf(game);
  return stock?.turns === 1 && stock.passes === Infinity;
}
