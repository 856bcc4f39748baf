import type { JSX } from 'preact';
import type { Card } from '../../engine/cards.ts';
import { settings } from '../../play/settings.ts';
import { facePicture } from '../art/picture.ts';

/** A card as a picture, away from the board. */
export function Face({ card }: { card: Card }): JSX.Element {
  return <img class="paper" src={facePicture(card, 'medium', settings.value.fourColours)} alt="" />;
}
