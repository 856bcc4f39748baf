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
import { mentionCard } from '../i18n/mentions.ts';
import type { Strings } from '../i18n/strings.ts';
import type { Example } from './examples.ts';

type Phrases = Strings['rules'];
/** The sentences on one topic. Those that do not apply are falsy. */
type Point = (string | false | 0 | null | undefined)[];

/** The points of each part of the rules. */
interface Parts<Each> {
  goal: Each;
  layout: Each[];
  moves: Each[];
  finish: Each[];
}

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

function buildingPoints(strings: Strings, game: BuildingGame, stock: Point): Parts<Point> {
  const say = strings.rules;
  const { home, startsHome, cells, fillsCells, reserve } = game;
  const count = (game.suits ?? SUITS).length;
  const wraps = startsHome === 'dealt-card';
  // With one suit, there is nothing to say of suits.
  const building =
    new Set(game.suits).size === 1
      ? [say.builds['one-suit'], say.moves.run]
      : [say.builds[game.builds], ...movesPoint(say, game), wraps && say.wraps];
  return {
    goal:
      home === 'whole-runs'
        ? [say.goal.runs(count)]
        : [
            wraps ? say.goal.round(count) : say.goal.foundations(count),
            startsHome && say.startsHome[startsHome],
            say.home[home],
          ],
    layout: [
      dealPoint(strings, game),
      [
        cells === 0 ? say.noCells : cells && say.cells(cells),
        fillsCells && say.fillsCells(fillsCells.length),
      ],
      [reserve && say.reserve(reserve)],
    ],
    moves: [building, [say.emptyColumn[game.emptyColumn]], stock],
    finish: home === 'whole-runs' ? [] : [finishPoint(say, game)],
  };
}

function clearingPoints(say: Phrases, game: ClearingGame, stock: Point): Parts<Point> {
  const { layout, takes, startsWaste } = game;
  const taking = {
    neighbour: [say.free, say.takes.neighbour, say.kingEnds],
    'neighbour-round': [say.free, say.takes.neighbour, say.kingMeetsAce],
    thirteen: [say.free, say.takes.thirteen, say.pairTaps],
    outranked: [say.takes.outranked],
  };
  return {
    goal: [takes === 'outranked' ? say.goal.aces : say.goal.clear],
    layout: [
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
    ],
    moves: [taking[takes], stock],
    finish: [],
  };
}

function scorePoint(say: Phrases, game: Declaration): Point {
  const stock = game.score === 'standard' && turningStockOf(game);
  return [
    game.score && say.score[game.score],
    stock && say.fromWaste,
    stock && stock.passes > 1 && (stock.turns === 1 ? say.turnOver : say.lateTurnOver),
  ];
}

/** Chinese and Japanese leave no space after their full stop. */
const paragraph = (point: Point): string => point.filter(Boolean).join(' ').replaceAll('。 ', '。');
const paragraphs = (points: Point[]): string[] => points.map(paragraph).filter(Boolean);

/** A paragraph for each topic that the game has. */
export function describeRules(
  strings: Strings,
  { declared: game, deck, dealOrder }: Rules,
): Parts<string> & { score: string[] } {
  const say = strings.rules;
  const stock = stockPoint(say, game, deck.length - dealOrder.length);
  const { goal, layout, moves, finish } =
    game.kind === 'building'
      ? buildingPoints(strings, game, stock)
      : clearingPoints(say, game, stock);
  return {
    goal: paragraph(goal),
    layout: paragraphs(layout),
    moves: paragraphs(moves),
    finish: paragraphs(finish),
    score: paragraphs([scorePoint(say, game)]),
  };
}

/** The paragraphs of a game's rules that are not also those of a game that the player knows. */
export function describeDifferences(strings: Strings, rules: Rules, known: Rules): string[] {
  const isScoredAlike = rules.declared.score === known.declared.score;
  const [own, same] = [rules, known].map((each) => {
    const { goal, layout, moves, score } = describeRules(strings, each);
    return [goal, ...layout, ...moves, ...(isScoredAlike ? [] : score)];
  }) as [string[], string[]];
  return own.filter((point) => !same.includes(point));
}

/** Why a pictured move is allowed, or is not. */
export function describeExample(strings: Strings, { declared }: Rules, example: Example): string {
  const { card, other, refusal } = example;
  if (refusal && refusal.refused !== 'run-too-long') return strings.refusals[refusal.refused];
  const takes = declared.kind === 'clearing' ? declared.takes : null;
  const say = strings.rules.example[takes === 'thirteen' || takes === 'outranked' ? takes : 'onto'];
  return say(mentionCard(strings, card), mentionCard(strings, other));
}
