import type { ChallengeProblem, SeenChallenge } from '../../play/challenges/challenges.ts';
import { isolate } from '../format.ts';
import type { Strings } from '../i18n/strings.ts';

export function describeProblem(
  { challenge, failures, form }: Strings,
  problem: ChallengeProblem | 'no-deals',
): string {
  if (problem === 'removed') return form.problems.banned;
  if (problem === 'offline' || problem === 'unreachable')
    return `${failures[problem]} ${challenge.needsServer}`;
  return problem === 'busy' ? failures.busy : challenge.problems[problem];
}

/** Whose challenge it is. */
export function describeMaker(
  { challenge }: Strings,
  { by }: SeenChallenge,
  ownId: string | undefined,
): string {
  if (by.id === ownId) return challenge.yours;
  return by.name ? challenge.from(isolate(by.name)) : challenge.title;
}
