import type { JSX } from 'preact';
import { useStrings } from '../services.ts';

/** Why the server did not take a run. */
export function RunRefusal({ verdict }: { verdict: string }): JSX.Element {
  const { challenge, problems, wins } = useStrings();
  const known: Record<string, string> = { ...problems, ...challenge.problems };
  return <p class="problem">{known[verdict] ?? wins.otherProblem(verdict)}</p>;
}
