import type { JSX } from 'preact';
import type { Card } from '../../engine/cards.ts';
import { facePicture } from '../art/picture.ts';
import { useServices } from '../services.ts';

/** A card as a picture, away from the board. */
export function Face({ card }: { card: Card }): JSX.Element {
  const { fourColours } = useServices().settings.current.value;
  return (
    <img class="paper" src={facePicture(card, 'medium', { fourColours, withPaper: true })} alt="" />
  );
}
