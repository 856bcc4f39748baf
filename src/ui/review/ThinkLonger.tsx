import type { JSX } from 'preact';
import type { Review } from '../../play/review/reviews.ts';
import { useStrings } from '../services.ts';

/** Stands by what the solver could not tell, while a larger budget is left to try. */
export function ThinkLonger({ review: { analysis } }: { review: Review }): JSX.Element | null {
  const { coach } = useStrings();
  if (analysis.findings.value.status !== 'undecided') return null;
  return (
    <button type="button" class="button" onClick={() => void analysis.thinkLonger()}>
      {coach.thinkLonger}
    </button>
  );
}
