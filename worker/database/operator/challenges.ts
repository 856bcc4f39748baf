/** The upkeep of challenges. */

import { LATE_RUNS_MS, OPEN_MS } from '../../../src/protocol/challenges.ts';

/** Each may have some 300 rows. This keeps a batch within D1's time limit. */
export const CHALLENGES_AT_ONCE = 200;

/** Made before `@before`, and taking no more runs at `@now`. */
const OLD_CHALLENGES = `
  SELECT id FROM challenges WHERE made_at < min(@before, @now - ${OPEN_MS + LATE_RUNS_MS})`;

const SOME_OLD = `${OLD_CHALLENGES} ORDER BY id LIMIT ${CHALLENGES_AT_ONCE}`;

export const COUNT_OLD_CHALLENGES = `SELECT count(*) AS challenges FROM (${OLD_CHALLENGES})`;

export const PRUNE_SOME_CHALLENGES = [
  `DELETE FROM challenge_replays WHERE challenge IN (${SOME_OLD})`,
  `DELETE FROM challenge_entries WHERE challenge IN (${SOME_OLD})`,
  `DELETE FROM challenges WHERE id IN (${SOME_OLD})`,
];

/** Selects the `id` of each challenge with an entry that is unreadable, or lacks its player or a replay. */
export const FIND_BROKEN_CHALLENGES = `
  SELECT DISTINCT challenges.id FROM challenges
  CROSS JOIN challenge_entries AS entry ON entry.challenge = challenges.id
  WHERE NOT json_valid(runs) OR NOT EXISTS (SELECT * FROM players WHERE id = entry.player) OR EXISTS (
    SELECT * FROM json_each(iif(json_valid(runs), runs, '[]')) AS run
    WHERE run.value -> 'ended' IS NOT NULL AND NOT EXISTS (
      SELECT * FROM challenge_replays
      WHERE (challenge, player, deal, part) = (entry.challenge, entry.player, run.key, 0)
    )
  )`;
