import { describe, expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { GAME_IDS } from '../../src/engine/games.ts';
import { isDropTarget } from '../../src/engine/pile-specs.ts';
import { faceUpIn } from '../../src/engine/position.ts';
import { FACES } from '../../src/ui/art/face.ts';
import { layOutLanes } from '../../src/ui/board/layout/lanes.ts';
import { layOut } from '../../src/ui/board/layout/layouts.ts';
import { spread } from '../../src/ui/board/layout/spread.ts';
import { GAMES } from '../games.ts';
import { position } from './positions.ts';

/** The board's share of each screen, once the bars have theirs. */
const BOARDS = {
  '320×568': { width: 320, height: 429 },
  '360×640': { width: 360, height: 490 },
  '390×844': { width: 390, height: 690 },
  '427×217': { width: 311, height: 217 },
  '568×320': { width: 452, height: 320 },
  '640×360': { width: 524, height: 360 },
  '844×390': { width: 728, height: 390 },
  '820×1180': { width: 820, height: 1070 },
  '1280×800': { width: 1280, height: 740 },
  '1920×1080': { width: 1920, height: 1020 },
};

const TALLEST = position(GAMES.spider2, { 0: `${'5S '.repeat(5)} | ${'5S '.repeat(26)}` });
/** Either hand, in either print, with the stock in either place. */
const SETTINGS = [false, true].flatMap((leftHanded) => [
  [leftHanded, false, false],
  [leftHanded, true, false],
  [leftHanded, false, true],
]);
const apart = (a, b) =>
  a.x + a.width <= b.x || b.x + b.width <= a.x || a.y + a.height <= b.y || b.y + b.height <= a.y;

describe.each(Object.entries(BOARDS))('at %s', (_, board) => {
  test.each(GAME_IDS)(
    "%s's piles are on the board and apart, for either hand and print",
    (game) => {
      for (const [leftHanded, largePrint, stockOnTop] of SETTINGS) {
        const { piles, places } = GAMES[game];
        const layout = layOut(GAMES[game], { ...board, largePrint, stockOnTop }, leftHanded);
        expect([...layout.zones.keys()].sort()).toEqual([...piles].sort());
        const zones = [...layout.zones.values(), ...(layout.deck ? [layout.deck] : [])];
        const overlapping = places.map((place) => layout.zones.get(place));
        for (const zone of zones) {
          expect(Math.min(zone.x, zone.y)).toBeGreaterThanOrEqual(0);
          expect(zone.x + zone.width).toBeLessThanOrEqual(board.width);
          expect(zone.y + zone.height).toBeLessThanOrEqual(board.height);
          if (overlapping.includes(zone)) continue;
          expect(zones.filter((other) => !apart(zone, other))).toEqual([zone]);
        }
      }
    },
  );

  test('a spread column of up to 26 cards has every index whole, apart and on the board', () => {
    const layout = layOut(GAMES.spider2, board, false);
    for (const column of [0, 5, 9]) {
      for (let count = 2; count <= 26; count++) {
        const { spots } = layOutLanes(layout, board, layout.zones.get(column), count, count >> 1);
        const hit = spots.map((spot) => ({ ...spot, height: spot.height - 0.01 }));
        const isRight = (spot) =>
          spot.squeeze > 0.999 &&
          Math.min(spot.x, spot.y) >= 0 &&
          spot.x + spot.width <= board.width &&
          spot.y + spot.height <= board.height &&
          hit.every((other) => other === spot || apart(spot, other));
        expect(hit.filter(isRight)).toHaveLength(count);
      }
    }
  });

  test('every card of a 31-card column shows a strip and stays on the board', () => {
    const layout = layOut(GAMES.spider2, board, false);
    const spots = spread(layout, GAMES.spider2, TALLEST, 0);
    expect(Math.min(...spots.slice(5).map((spot) => spot.height))).toBeGreaterThanOrEqual(
      Math.min(9, board.height / 40),
    );
    expect(spots.at(-1).y + layout.card.height).toBeLessThanOrEqual(board.height);
  });

  test('every place of Pyramid shows its index', () => {
    const { zones, face, card } = layOut(GAMES.pyramid, board, false);
    const strip = ((zones.get(1).y - zones.get(0).y) / card.width) * 100;
    expect(strip).toBeGreaterThan(FACES[face].leastStrip - 1);
  });

  test("every card of Golf's deal shows its index at full size", () => {
    const layout = layOut(GAMES.golf, board, false);
    const spots = spread(layout, GAMES.golf, deal(GAMES.golf, '0'.repeat(32)), 0);
    expect(Math.min(...spots.map((spot) => spot.squeeze))).toBeGreaterThan(0.98);
  });

  test('the stock is on the side of the hand', () => {
    const stockX = (leftHanded) =>
      layOut(GAMES.klondike, board, leftHanded).zones.get(GAMES.klondike.stock).x;
    expect(stockX(true)).toBeLessThan(board.width / 2);
    expect(stockX(false)).toBeGreaterThan(board.width / 2);
  });
});

/** No column of the game can be longer, and none can have more cards face down. */
function longestColumn(rules) {
  const { declared, deck, dealOrder, dealtDown, columns, waste, wraps } = rules;
  const dealt = Math.max(...columns.map((pile) => dealOrder.filter((to) => to === pile).length));
  const rows = waste < 0 ? Math.ceil((deck.length - dealOrder.length) / columns.length) : 0;
  const run = declared.kind === 'building' ? 12 : 0;
  const isEndless = declared.moves === 'any-face-up' || wraps;
  const size = Math.min(52, isEndless ? 52 : dealt + run + rows * (1 + run));
  const down = Math.max(...columns.map((pile) => dealtDown[pile]));
  return position(rules, { 0: `${'5S '.repeat(down)} | ${'5S '.repeat(size - down)}` });
}

describe.each(['360×640', '640×360', '844×390', '1280×800'])('at %s', (screen) => {
  test.each(GAME_IDS)('%s has cards of 30 px or more, whose indexes show at the deal', (game) => {
    const rules = GAMES[game];
    const dealt = deal(rules, '0'.repeat(32));
    for (const [leftHanded, largePrint] of SETTINGS) {
      const layout = layOut(rules, { ...BOARDS[screen], largePrint }, leftHanded);
      const spots = rules.piles.flatMap((pile) => spread(layout, rules, dealt, pile));
      expect(Math.min(...spots.map(({ width }) => width))).toBeGreaterThanOrEqual(30);
      expect(Math.min(...spots.map(({ squeeze }) => squeeze))).toBeGreaterThan(0.95);
    }
  });

  test.each(
    GAME_IDS.filter((game) => GAMES[game].columns.some((pile) => isDropTarget(GAMES[game], pile))),
  )("%s's longest column keeps to its own room, and can be read once it is spread", (game) => {
    const rules = GAMES[game];
    const layout = layOut(rules, BOARDS[screen], false);
    const zone = layout.zones.get(0);
    const longest = longestColumn(rules);
    const spots = spread(layout, rules, longest, 0);
    expect(Math.min(...spots.map(({ height }) => height))).toBeGreaterThanOrEqual(3);
    expect(spots.at(-1).y + layout.card.height).toBeLessThan(zone.y + zone.height + 0.01);
    const lanes = layOutLanes(layout, BOARDS[screen], zone, faceUpIn(longest, 0), 0);
    expect(Math.min(...lanes.spots.map(({ squeeze }) => squeeze))).toBeGreaterThan(0.95);
  });
});

test.each(GAME_IDS)('on an upright phone, %s has at most ten columns in a row', (game) => {
  const { zones } = layOut(GAMES[game], BOARDS['360×640'], false);
  const tops = GAMES[game].columns.map((column) => zones.get(column).y);
  expect(tops.filter((y) => y === tops[0]).length).toBeLessThanOrEqual(10);
});

test('on a 390 px phone, 20 face-up cards keep their index whole, and 26 three quarters of it', () => {
  const layout = layOut(GAMES.spider2, BOARDS['390×844'], false);
  const squeezeOf = (column) =>
    Math.min(...spread(layout, GAMES.spider2, column, 0).map(({ squeeze }) => squeeze));
  expect(
    squeezeOf(position(GAMES.spider2, { 0: `${'5S '.repeat(5)} | ${'5S '.repeat(20)}` })),
  ).toBe(1);
  expect(squeezeOf(TALLEST)).toBeGreaterThan(0.75);
});

test.each([
  ['klondike', 33],
  ['freecell', 39],
  ['spider2', 31],
])("on a 390 px phone, %s's strips are %i px deep down a whole run", (game, depth) => {
  const layout = layOut(GAMES[game], BOARDS['390×844'], false);
  const [first] = spread(layout, GAMES[game], position(GAMES[game], { 0: '5S '.repeat(13) }), 0);
  expect(first.height).toBeGreaterThanOrEqual(depth);
});

test.each([
  ['390×844', 22],
  ['1280×800', 22],
  ['844×390', 12],
])('at %s, a Yukon column of 6 hidden and 22 shown cards has strips of %i px', (screen, depth) => {
  const long = position(GAMES.yukon, { 0: `${'5S '.repeat(6)} | ${'5S '.repeat(22)}` });
  const spots = spread(layOut(GAMES.yukon, BOARDS[screen], false), GAMES.yukon, long, 0);
  expect(spots[6].height).toBeGreaterThanOrEqual(depth);
});

describe.each([
  ['768×1024', { width: 768, height: 914, largePrint: true }],
  ['820×1180', { width: 820, height: 1070, largePrint: true }],
  ['1024×768', { width: 1024, height: 708, largePrint: true }],
])('in large print at %s', (_, board) => {
  /** The bold face's rank is 56 hundredths of the card's width. */
  const rankPx = ({ width, squeeze }) => 0.56 * width * squeeze;

  test.each(['klondike', 'klondike3', 'freecell'])(
    '%s has 40 px ranks down a whole run',
    (game) => {
      const layout = layOut(GAMES[game], board, false);
      const spots = spread(layout, GAMES[game], position(GAMES[game], { 0: '5S '.repeat(13) }), 0);
      expect(layout.face).toBe('bold');
      expect(Math.min(...spots.map(rankPx))).toBeGreaterThanOrEqual(40);
    },
  );

  test.each(GAME_IDS)(
    '%s is dealt with ranks of 40 px, or 37 if it has over ten columns',
    (game) => {
      const rules = GAMES[game];
      const layout = layOut(rules, board, false);
      const dealt = deal(rules, '0'.repeat(32));
      const spots = [...rules.columns, ...rules.places].flatMap((pile) =>
        spread(layout, rules, dealt, pile),
      );
      expect(layout.face).toMatch(/^bold/);
      expect(Math.min(...spots.map(rankPx))).toBeGreaterThanOrEqual(
        rules.columns.length > 10 ? 37 : 40,
      );
    },
  );
});

describe.each(['320×568', '360×640', '390×844'])('on an upright phone of %s', (screen) => {
  const board = BOARDS[screen];

  test.each(GAME_IDS.filter((game) => GAMES[game].stock >= 0))(
    "%s's stock is under the chosen thumb, or else on top",
    (game) => {
      const stock = (leftHanded, stockOnTop) => {
        const { deck, zones } = layOut(GAMES[game], { ...board, stockOnTop }, leftHanded);
        return deck ?? zones.get(GAMES[game].stock);
      };
      const [right, left] = [stock(false), stock(true)];
      expect(board.height - right.y - right.height).toBeLessThan(16);
      expect(board.width - right.x - right.width).toBeLessThan(48);
      expect([left.x < 48, left.y]).toEqual([true, right.y]);
      expect(stock(false, true).y).toBeLessThan(board.height / 3);
    },
  );

  test.each(GAME_IDS)('large print gives %s a larger index', (game) => {
    const [usual, large] = [false, true].map((largePrint) =>
      layOut(GAMES[game], { ...board, largePrint }, false),
    );
    const indexPx = ({ face, card }) => FACES[face].leastStrip * card.width;
    expect(indexPx(large)).toBeGreaterThan(indexPx(usual) * 1.05);
  });
});

test.each(GAME_IDS.filter((game) => GAMES[game].cells.length > 0))(
  '%s has its cells on the left, for either hand and on any screen',
  (game) => {
    const { cells, foundations } = GAMES[game];
    for (const board of Object.values(BOARDS)) {
      for (const leftHanded of [false, true]) {
        const { zones } = layOut(GAMES[game], board, leftHanded);
        const across = (piles) => piles.map((pile) => zones.get(pile).x);
        expect(Math.max(...across(cells))).toBeLessThan(Math.min(...across(foundations)));
      }
    }
  },
);

test.each([
  ['klondike', 0.5],
  ['spider2', 0.36],
])("on a 390 px phone, %s's deal reaches %d of the way down the board", (game, share) => {
  const [rules, board] = [GAMES[game], BOARDS['390×844']];
  const layout = layOut(rules, board, false);
  const spots = rules.columns.flatMap((pile) =>
    spread(layout, rules, deal(rules, '0'.repeat(32)), pile),
  );
  expect(Math.max(...spots.map(({ y, height }) => y + height))).toBeGreaterThan(
    board.height * share,
  );
});
