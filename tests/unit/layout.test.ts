import { describe, expect, test } from 'vitest';
import { GAME_IDS, GAMES } from '../../src/engine/games.ts';
import { STOCK } from '../../src/engine/piles.ts';
import { layOut, spread } from '../../src/ui/board/layout.ts';
import { position } from './positions.ts';

/** The board's share of each screen, once the bars have theirs. */
const BOARDS = {
  '320×568': { width: 320, height: 458 },
  '390×844': { width: 390, height: 734 },
  '568×320': { width: 492, height: 320 },
  '844×390': { width: 768, height: 390 },
  '820×1180': { width: 820, height: 1070 },
  '1920×1080': { width: 1920, height: 1020 },
};

const TALLEST = position({ 0: `${'5S '.repeat(5)} | ${'5S '.repeat(26)}` });
const apart = (a, b) =>
  a.x + a.width <= b.x || b.x + b.width <= a.x || a.y + a.height <= b.y || b.y + b.height <= a.y;

describe.each(Object.entries(BOARDS))('at %s', (_, board) => {
  test.each(GAME_IDS)("%s's piles are on the board and apart, for either hand", (game) => {
    for (const leftHanded of [false, true]) {
      const zones = [...layOut(GAMES[game], board, leftHanded).zones.values()];
      expect(zones).toHaveLength(GAMES[game].piles.length);
      for (const zone of zones) {
        expect(Math.min(zone.x, zone.y)).toBeGreaterThanOrEqual(0);
        expect(zone.x + zone.width).toBeLessThanOrEqual(board.width);
        expect(zone.y + zone.height).toBeLessThanOrEqual(board.height);
        expect(zones.filter((other) => !apart(zone, other))).toEqual([zone]);
      }
    }
  });

  test('every card of a 31-card column shows a strip and stays on the board', () => {
    const layout = layOut(GAMES.spider2, board, false);
    const spots = spread(layout, GAMES.spider2, TALLEST, 0);
    expect(Math.min(...spots.slice(5).map((spot) => spot.height))).toBeGreaterThanOrEqual(9);
    expect(spots.at(-1).y + layout.card.height).toBeLessThanOrEqual(board.height);
  });

  test('the stock is on the side of the hand', () => {
    const stockX = (leftHanded) => layOut(GAMES.klondike, board, leftHanded).zones.get(STOCK).x;
    expect(stockX(true)).toBeLessThan(board.width / 2);
    expect(stockX(false)).toBeGreaterThan(board.width / 2);
  });
});

test('on a 390 px phone, a 31-card column keeps its index at nearly full size', () => {
  const layout = layOut(GAMES.spider2, BOARDS['390×844'], false);
  const spots = spread(layout, GAMES.spider2, TALLEST, 0);
  expect(Math.min(...spots.map((spot) => spot.squeeze))).toBeGreaterThan(0.95);
});

test.each([
  ['klondike', 39],
  ['freecell', 39],
  ['spider2', 31],
])("on a 390 px phone, %s's strips are %i px deep while there is room", (game, depth) => {
  const layout = layOut(GAMES[game], BOARDS['390×844'], false);
  const [first] = spread(layout, GAMES[game], position({ 0: '5S '.repeat(13) }), 0);
  expect(first.height).toBeGreaterThanOrEqual(depth);
});
