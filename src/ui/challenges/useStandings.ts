import { useMemo } from 'preact/hooks';
import type { SeenChallenge } from '../../play/challenges/challenges.ts';
import { type Standing, standingIn } from '../../play/challenges/standing.ts';
import { isRun } from '../../play/session/deals.ts';
import { useServices } from '../services.ts';

/** Null until the player and their deals have been read. */
export function useStandings(): ((challenge: SeenChallenge) => Standing) | null {
  const { profile, records } = useServices();
  const [roster, deals] = [profile.roster.value, records.deals.value];
  // Once, since a list asks about every challenge, and years of play make many deals.
  const runs = useMemo(() => deals?.filter(isRun) ?? null, [deals]);
  return roster && runs && ((challenge) => standingIn(challenge, roster, runs));
}
