import type { JSX } from 'preact';
import type { Point } from '../../play/review/points.ts';
import type { Review } from '../../play/review/reviews.ts';
import { pathOf } from '../navigation/paths.ts';
import { Text } from '../parts/Text.tsx';
import { useCaptions } from './captions.ts';

interface Props {
  review: Review;
  points: Point[];
  /** They may yet move, so they open nothing. */
  isProvisional?: boolean;
}

/** Points of a review, each a link to the viewer. */
export function PointList({ review, points, isProvisional }: Props): JSX.Element | null {
  const captionOf = useCaptions(review);
  if (points.length === 0) return null;
  return (
    <ul class="points">
      {points.map((point) => (
        <li key={point.name} data-point={point.name}>
          {isProvisional ? (
            <Text>{captionOf(point)}</Text>
          ) : (
            <a href={pathOf({ screen: 'point', id: review.id, point: point.name })}>
              <Text>{captionOf(point)}</Text>
            </a>
          )}
        </li>
      ))}
    </ul>
  );
}
