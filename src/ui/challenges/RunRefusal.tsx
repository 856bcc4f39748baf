import type { JSX } from 'preact';
import type { RunOf } from '../../play/session/deals.ts';
import { useStrings } from '../services.ts';

/** Why the server did not take a run. */
export function RunRefusal({
  origin,
  verdict,
}: {
  origin: RunOf['origin'];
  verdict: string;
}): JSX.Element {
  const { challenge, problems, wins } = useStrings();
  const known: Record<string, string> = { ...problems, ...challenge.problems };
  return (
    <p class="problem">
      {origin.deals > 1 && <b dir="ltr">{`${origin.deal + 1}/${origin.deals}`}</b>}{' '}
      {known[verdict] ?? wins.otherProblem(verdict)}
    </p>
  );
}
