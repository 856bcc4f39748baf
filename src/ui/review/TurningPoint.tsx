import type { JSX } from 'preact';
import type { TryFinding } from '../../play/review/analysis.ts';
import type { Try } from '../../play/review/log.ts';
import { tryPoints } from '../../play/review/points.ts';
import type { Review } from '../../play/review/reviews.ts';
import { useStrings } from '../services.ts';
import { PointList } from './PointList.tsx';
import { ThinkLonger } from './ThinkLonger.tsx';

interface Props {
  review: Review;
  attempt: Try;
  finding: TryFinding;
}

/** Where a try that was not won stopped being winnable, as far as that is proved or judged. */
export function TurningPoint({ review, attempt, finding }: Props): JSX.Element | null {
  const { review: words } = useStrings();
  const { winnableTo, lostAt, isSettled } = finding;
  const { takenBack, number } = attempt;
  const moves = attempt.words.length;

  const isUnproved = isSettled && winnableTo + 1 !== (lostAt ?? moves + 1);

  function doubt(): string | null {
    if (!isUnproved) return null;
    if (winnableTo < 0) return words.cannotTellWhich;
    return lostAt ? words.cannotTellBetween(winnableTo + 1, lostAt) : null;
  }

  function afterwards(): string | null {
    if (takenBack === 0) return null;
    if (takenBack === moves) return words.restarted(moves);
    const isMended = lostAt !== null && moves - takenBack <= winnableTo;
    return words.tookBack(takenBack) + (isMended ? ` ${words.winnableAgain}` : '');
  }

  const points = tryPoints(attempt, finding).filter(({ kind }) => isSettled || kind !== 'kept');
  if (points.length === 0 && !isSettled) return null;
  const [doubted, after] = [doubt(), afterwards()];
  return (
    <section>
      <h2>{review.tries.length > 1 ? words.attempt(number) : words.yourGame}</h2>
      <PointList review={review} points={points} isProvisional={!isSettled} />
      {doubted && <p key={doubted}>{doubted}</p>}
      {isUnproved && winnableTo >= 0 && <ThinkLonger review={review} />}
      {after && <p key={after}>{after}</p>}
    </section>
  );
}
