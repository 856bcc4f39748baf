import type { JSX } from 'preact';
import type { NamedDeal } from '../navigation/paths.ts';
import { DealName } from '../parts/DealName.tsx';
import { useStrings } from '../services.ts';

/** Why the server did not take a run. */
export function RunRefusal({ run, verdict }: { run: NamedDeal; verdict: string }): JSX.Element {
  const { challenge, problems, wins } = useStrings();
  const known: Record<string, string> = { ...problems, ...challenge.problems };
  return (
    <p class="problem">
      <DealName deal={run} /> {known[verdict] ?? wins.otherProblem(verdict)}
    </p>
  );
}
