import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Card } from '../../engine/cards.ts';
import type { FaceStyle } from '../art/face.ts';
import { facePicture } from '../art/picture.ts';
import { useServices } from '../services.ts';

/** A card as a picture, away from the board. */
export function Face({ card, style = 'medium' }: { card: Card; style?: FaceStyle }): JSX.Element {
  const { settings, faces } = useServices();
  const { fourColours } = settings.current.value;
  const illustrate = faces.sheet.value?.illustrate;
  useEffect(() => void faces.loadSheet(), []);
  const picture = facePicture(card, style, { fourColours, withPaper: true, illustrate });
  return <img class="paper" src={picture} alt="" />;
}
