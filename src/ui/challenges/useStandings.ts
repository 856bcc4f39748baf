import type { SeenChallenge } from '../../play/challenges/challenges.ts';
import { type Standing, standingIn } from '../../play/challenges/standing.ts';
import { useServices } from '../services.ts';

/** Null until the player and their deals have been read. */
export function useStandings(): ((challenge: SeenChallenge) => Standing) | null {
  const { profile, records } = useServices();
  const [roster, deals] = [profile.roster.value, records.deals.value];
  return roster && deals && ((challenge) => standingIn(challenge, roster, deals));
}
