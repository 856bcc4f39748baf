import type { JSX } from 'preact';
import { hidesCards } from '../../engine/hidden-cards.ts';
import type { TryFinding } from '../../play/review/analysis.ts';
import { pausePoints } from '../../play/review/points.ts';
import type { Review } from '../../play/review/reviews.ts';
import { isRun, isTimed } from '../../play/session/deals.ts';
import { dealPath, pathOf } from '../navigation/paths.ts';
import { DealName } from '../parts/DealName.tsx';
import { GameName } from '../parts/GameName.tsx';
import { Page } from '../parts/Page.tsx';
import { ShareDeal } from '../parts/Share.tsx';
import { Text } from '../parts/Text.tsx';
import { useStrings } from '../services.ts';
import { Comparison } from './Comparison.tsx';
import { PointList } from './PointList.tsx';
import { ThinkLonger } from './ThinkLonger.tsx';
import { TurningPoint } from './TurningPoint.tsx';
import { useOutcomeWords } from './useOutcomeWords.ts';

/** Whether the deal could be won, and what the solver is doing or could still do. */
function Verdict({ review }: { review: Review }): JSX.Element {
  const { analysis } = review;
  const { review: words, list } = useStrings();
  const { status, deal } = analysis.findings.value;
  const work = status === 'thinking' || status === 'unavailable' ? words[status] : '';
  return (
    <div class="banner verdict" data-review={status}>
      <p role="status">
        <strong>
          <Text>{deal ? words.deal[deal] : ''}</Text>
        </strong>{' '}
        <Text>{work}</Text>
      </p>
      {deal === 'unknown' && <ThinkLonger review={review} />}
      {status === 'unavailable' && (
        <button type="button" class="button" onClick={() => void analysis.run()}>
          {list.retry}
        </button>
      )}
    </div>
  );
}

/** All that a review has found so far. */
export function Summary({ review }: { review: Review }): JSX.Element {
  const { review: words, result, challenge } = useStrings();
  const outcomeOf = useOutcomeWords();
  const { id, game, status, times, pauses } = review;
  const { deal, tries, coach } = review.analysis.findings.value;
  const unwon = status === 'won' ? review.tries.slice(0, -1) : review.tries;
  const blamesMove = deal === 'won' && tries.some(({ lostAt }) => lostAt !== null);
  const hasMoves = times.length > 0;
  return (
    <Page title={words.title}>
      <p class="reviewed">
        <GameName game={game} /> · <DealName deal={review} />
        <small>{outcomeOf(review)}</small>
      </p>
      <Verdict review={review} />
      {hasMoves &&
        deal !== 'impossible' &&
        unwon.map((attempt, index) => (
          <TurningPoint
            key={attempt.number}
            review={review}
            attempt={attempt}
            finding={tries[index] as TryFinding}
          />
        ))}
      {blamesMove && hidesCards(review.rules) && <p class="note">{words.seesAll}</p>}
      {hasMoves && isTimed(review) && (
        <section>
          <h2>{words.pauses}</h2>
          <PointList review={review} points={pausePoints(review, pauses)} />
          {pauses.length === 0 && <p>{words.noPause}</p>}
        </section>
      )}
      {coach !== undefined && <Comparison review={review} coach={coach} />}
      <div class="links">
        <a href={pathOf({ screen: 'point', id, point: 'game' })}>{words.watch}</a>
        <a href={dealPath(review)} data-intent="continue">
          {isRun(review) ? challenge.standings : result.again}
        </a>
        {!isRun(review) && <ShareDeal deal={review} />}
      </div>
    </Page>
  );
}
