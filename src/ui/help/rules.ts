// A game's rules in words, put together from its declaration, so that a new game needs only a name.
import { DECK_SIZE, SUIT_SIZE, SUITS } from '../../engine/cards.ts';
import {
  type BuildingGame,
  type ClearingGame,
  type Declaration,
  reachesWholeStock,
  turningStockOf,
} from '../../engine/declaration.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Strings } from '../i18n/strings.ts';

type Phrases = Strings['rules'];
/** The sentences on one topic. Those that do not apply are falsy. */
type Point = (string | false | 0 | null | undefined)[];

function columnsDealt(say: Phrases, heights: readonly number[]): string {
  return new Set(heights).size === 1
    ? say.columns(heights.length, heights[0] as number)
    : say.unevenColumns(heights.length, heights.map(String));
}

function passesOf(say: Phrases, passes: number): string {
  if (passes === Infinity) return say.stock.endless;
  return passes === 1 ? say.stock.once : say.stock.passes(passes);
}

function stockPoint(say: Phrases, game: Declaration, cards: number): Point {
  const { stock } = game;
  if (!stock) return [say.stock.none];
  if ('dealsRow' in stock) return [say.stock.size(cards), say.stock[stock.dealsRow]];
  const pairsWithStock = game.kind === 'clearing' && game.takes === 'thirteen';
  return [
    pairsWithStock ? say.stock.draws : say.stock.turns(stock.turns),
    game.kind === 'building' && say.stock.wasteIsFree,
    passesOf(say, stock.passes),
  ];
}

function dealPoint({ rules: say, cards }: Strings, game: BuildingGame): Point {
  const { columns, thenDeals, faceDown, suits = SUITS } = game;
  const heights = columns.map((height, column) => height + (thenDeals?.[column] ?? 0));
  const suitNames = cards.suits.filter((_, suit) => suits.includes(SUITS.charAt(suit)));
  return [
    say.deck(suits.length * SUIT_SIZE),
    suitNames.length < SUITS.length && say.onlySuits(suitNames),
    columnsDealt(say, heights),
    faceDown === 'all-but-top' ? say.topFaceUp : faceDown && say.faceDown(faceDown.map(String)),
    faceDown ? say.turnsUp : say.faceUp,
    game.buriesKings && say.buriesKings,
  ];
}

function movesPoint(say: Phrases, { moves, cells, emptyColumn }: BuildingGame): Point {
  if (moves !== 'run-if-room') return [say.moves[moves]];
  if (!cells && emptyColumn !== 'anything') return [say.moves['one-card']];
  return [
    say.moves.run,
    cells ? say.roomInCells : say.roomAlone,
    emptyColumn === 'anything' && say.roomInColumns,
  ];
}

function finishPoint(say: Phrases, game: BuildingGame): Point {
  const stockMustGo = turningStockOf(game) ? say.finish.noWaste : say.finish.noStock;
  return [
    game.finishNeedsRuns ? say.finish.inRuns : say.finish.inOrder,
    game.startsHome === 'dealt-card' && say.finish.fromStart,
    game.stock && !reachesWholeStock(game) && stockMustGo,
    game.reserve && say.finish.noReserve,
  ];
}

function buildingPoints(strings: Strings, game: BuildingGame, stock: Point): Point[] {
  const say = strings.rules;
  const { home, startsHome, cells, fillsCells, reserve } = game;
  const count = (game.suits ?? SUITS).length;
  const wraps = startsHome === 'dealt-card';
  return [
    home === 'whole-runs'
      ? [say.goal.runs(count)]
      : [
          wraps ? say.goal.round(count) : say.goal.foundations(count),
          startsHome && say.startsHome[startsHome],
          say.home[home],
        ],
    dealPoint(strings, game),
    [cells && say.cells(cells), fillsCells && say.fillsCells(fillsCells.length)],
    [reserve && say.reserve(reserve)],
    [say.builds[game.builds], ...movesPoint(say, game), wraps && say.wraps],
    [say.emptyColumn[game.emptyColumn]],
    stock,
    home === 'whole-runs' ? [] : finishPoint(say, game),
  ];
}

function clearingPoints(say: Phrases, game: ClearingGame, stock: Point): Point[] {
  const { layout, takes, startsWaste } = game;
  const taking = {
    neighbour: [say.free, say.takes.neighbour, say.kingEnds],
    'neighbour-round': [say.free, say.takes.neighbour, say.kingMeetsAce],
    thirteen: [say.free, say.takes.thirteen, say.pairTaps],
    outranked: [say.takes.outranked],
  };
  return [
    [takes === 'outranked' ? say.goal.aces : say.goal.clear],
    [
      say.deck(DECK_SIZE),
      'columns' in layout
        ? columnsDealt(say, layout.columns)
        : say.rows(layout.places.map((row) => `${row.length}`)),
      ...('places' in layout && layout.coveredAreDown
        ? [say.coveredAreDown, say.turnsUp]
        : [say.faceUp]),
      startsWaste && say.startsWaste[startsWaste],
    ],
    taking[takes],
    stock,
  ];
}

function scorePoint(say: Phrases, game: Declaration): Point {
  const stock = game.score === 'standard' && turningStockOf(game);
  return [
    game.score && say.score[game.score],
    stock && say.fromWaste,
    stock && stock.passes > 1 && (stock.turns === 1 ? say.turnOver : say.lateTurnOver),
  ];
}

/** A paragraph for each topic that the game has. */
export function describeRules(
  strings: Strings,
  { declared: game, deck, dealOrder }: Rules,
): string[] {
  const say = strings.rules;
  const stock = stockPoint(say, game, deck.length - dealOrder.length);
  const points =
    game.kind === 'building'
      ? buildingPoints(strings, game, stock)
      : clearingPoints(say, game, stock);
  return (
    [...points, scorePoint(say, game)]
      // Chinese and Japanese leave no space after their full stop.
      .map((point) => point.filter(Boolean).join(' ').replaceAll('。 ', '。'))
      .filter(Boolean)
  );
}
