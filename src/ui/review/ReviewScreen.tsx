import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isGameId } from '../../engine/games.ts';
import { findPoint, type Point } from '../../play/review/points.ts';
import type { Review } from '../../play/review/reviews.ts';
import { RunInTheWay } from '../challenges/RunInTheWay.tsx';
import { pathOf } from '../navigation/paths.ts';
import { ErrorPage } from '../parts/ErrorPage.tsx';
import { Page } from '../parts/Page.tsx';
import { useLoaded } from '../parts/useLoaded.ts';
import { useServices, useStrings } from '../services.ts';
import { PointViewer } from './PointViewer.tsx';
import { Summary } from './Summary.tsx';
import { UnderWay } from './UnderWay.tsx';

function Waiting({ message }: { message: string }): JSX.Element {
  const { review } = useStrings();
  return (
    <Page title={review.title}>
      <p class="empty" key={message}>
        {message}
      </p>
    </Page>
  );
}

/** An address may name a point that the solver has yet to find. Once shown, it stays as it is. */
function AtPoint({ review, name }: { review: Review; name: string }): JSX.Element {
  const { review: words } = useStrings();
  const point = useRef<Point | undefined>(undefined);
  const { findings } = review.analysis;
  point.current ??= findPoint(review, findings.value, name);
  if (point.current) return <PointViewer review={review} point={point.current} />;
  const { status } = findings.value;
  if (status === 'thinking') return <Waiting message={words.thinking} />;
  const message = status === 'unavailable' ? words.unavailable : words.noPoint;
  return <ErrorPage title={words.title} message={message} />;
}

function Analysed({ review, point }: { review: Review; point?: string }): JSX.Element {
  const { analysis } = review;
  useEffect(() => {
    void analysis.run();
    return () => analysis.stop();
  }, [analysis]);
  return point ? <AtPoint key={point} review={review} name={point} /> : <Summary review={review} />;
}

/** A game's review, or one point of it. Give it a new key for another game. */
export function ReviewScreen({ id, point }: { id: string; point?: string }): JSX.Element {
  const { reviews, router } = useServices();
  const { review: words, list, challenge } = useStrings();
  /** The games that the player has asked to end here. */
  const [ended, setEnded] = useState<string[]>([]);
  const loaded = useLoaded(async () => ({ opening: await reviews.open(id), ended }), ended);
  const opening = loaded?.opening;
  const dealId =
    opening && ('review' in opening ? opening.review.id : 'id' in opening && opening.id);
  const isAlias = !!dealId && dealId !== id && isGameId(id);
  // A game's name would stand for another deal by the time that the player came back.
  useEffect(() => {
    if (isAlias) router.replace(pathOf({ screen: 'review', id: dealId, point }));
  }, [isAlias]);
  if (!loaded || !opening || isAlias) return <Waiting message={list.loading} />;
  if (opening.kind === 'review') return <Analysed review={opening.review} point={point} />;
  if (opening.kind === 'run')
    return <RunInTheWay title={words.title} message={challenge.reviewLater} run={opening.run} />;
  if (!('inTheWay' in opening))
    return <ErrorPage title={words.title} message={words[opening.kind]} />;
  const inTheWay = opening.inTheWay.id;
  return (
    <UnderWay
      key={loaded.ended.length}
      kind={opening.kind}
      deal={opening.inTheWay}
      hasFailed={loaded.ended.includes(inTheWay)}
      onEnded={() => setEnded([...ended, inTheWay])}
    />
  );
}
