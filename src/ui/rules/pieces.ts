import type { Card } from '../../engine/cards.ts';
import type { Pile } from '../../engine/piles.ts';
import { cardsIn, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { viewPile } from '../../engine/views.ts';
import type { FaceStyle } from '../art/face.ts';
import type { Rect, Space } from '../board/layout/geometry.ts';
import { layOut } from '../board/layout/layouts.ts';
import { spread } from '../board/layout/spread.ts';

interface Piece extends Rect {
  /** An empty pile's outline, a card's back, or a card that shows. */
  shows: 'slot' | 'back' | Card;
}

/** What a picture of some piles is made of, from the bottom up. */
export interface Pieces {
  /** Placed from the corner of the box that they cover. */
  pieces: Piece[];
  width: number;
  height: number;
  face: FaceStyle;
}

/** These piles as they lie on such a board. */
export function piecesOf(
  rules: Rules,
  position: Position,
  piles: readonly Pile[],
  board: Space,
): Pieces {
  const layout = layOut(rules, board, false);
  const pieces = piles.flatMap((pile): Piece[] => {
    const zone = layout.zones.get(pile);
    if (!zone) return [];
    const cards = cardsIn(position, pile);
    const { faceDown } = viewPile(rules, position, pile);
    const spots = spread(layout, rules, position, pile);
    if (cards.length === 0) return [{ x: zone.x, y: zone.y, ...zone.card, shows: 'slot' }];
    return spots
      .map(
        ({ x, y }, at): Piece => ({
          x,
          y,
          ...zone.card,
          shows: at < faceDown ? 'back' : (cards[at] as Card),
        }),
      )
      .filter(({ x, y }, at) => x !== spots[at + 1]?.x || y !== spots[at + 1]?.y);
  });
  const left = Math.min(...pieces.map(({ x }) => x));
  const top = Math.min(...pieces.map(({ y }) => y));
  return {
    pieces: pieces.map((piece) => ({ ...piece, x: piece.x - left, y: piece.y - top })),
    width: Math.max(...pieces.map(({ x, width }) => x + width)) - left,
    height: Math.max(...pieces.map(({ y, height }) => y + height)) - top,
    face: layout.face,
  };
}
