/** What is read of the challenge `@id`, and what follows from that alone. */

import type { GameId } from '../../../src/engine/games.ts';
import { LATE_RUNS_MS, OPEN_MS } from '../../../src/protocol/challenges.ts';
import { badRequest, type Refusal } from '../../refusals.ts';
import { objectOf } from '../player-facts.ts';
import type { StoredRun } from './runs.ts';

interface StoredChallenge {
  game: GameId;
  seeds: string[];
  madeAt: number;
}

/** A `StoredChallenge` or null. None of it ever changes. */
const CHALLENGE = `json((
  SELECT ${objectOf({ game: 'game', seeds: 'json(seeds)', madeAt: 'made_at' })}
  FROM challenges WHERE id = @id))`;

/** The `StoredRun`s of the holder of a key, or null if they have no entry. It takes an `Identity`. */
export function ownRuns(challenge: string): string {
  return `json((
    SELECT runs FROM challenge_entries AS entry CROSS JOIN players ON players.id = entry.player
    WHERE challenge = ${challenge} AND entry.player = @playerId AND key_hash = @keyHash))`;
}

export interface RunFacts {
  challenge: StoredChallenge | null;
  runs: StoredRun[] | null;
}

/** The fields of `RunFacts`. */
export const RUN_FACTS = `'challenge', ${CHALLENGE}, 'runs', ${ownRuns('@id')}`;

export const NO_CHALLENGE: Refusal = {
  ok: false,
  code: 'not-found',
  message: 'There is no such challenge.',
};

export const CLOSED: Refusal = {
  ok: false,
  code: 'challenge-closed',
  message: 'This challenge has closed.',
};

export function notYet(message: string): Refusal {
  return { ok: false, code: 'not-yet', message };
}

export interface Deal extends StoredChallenge {
  ok: true;
  seed: string;
}

export function findDeal(challenge: StoredChallenge | null, deal: number): Deal | Refusal {
  if (!challenge) return NO_CHALLENGE;
  const seed = challenge.seeds[deal];
  if (seed) return { ok: true, ...challenge, seed };
  return badRequest(`This challenge’s last deal is ${challenge.seeds.length - 1}, counted from 0.`);
}

export function closesAt({ madeAt }: Pick<StoredChallenge, 'madeAt'>): number {
  return madeAt + OPEN_MS;
}

/** From then on its replays are public, so no run is taken: it could be a copy of one. */
export function isOver(challenge: StoredChallenge, now: number): boolean {
  return now > closesAt(challenge) + LATE_RUNS_MS;
}
