import type { JSX } from 'preact';
import { type Card, SUITS, suitOf } from '../../engine/cards.ts';
import { faceMarkup } from '../art/face.ts';

/** A card as a picture, away from the board. */
export function Face({ card }: { card: Card }): JSX.Element {
  return (
    <span
      class={`paper suit-${SUITS[suitOf(card)]}`}
      dangerouslySetInnerHTML={{ __html: faceMarkup(card, 'medium') }}
    />
  );
}
