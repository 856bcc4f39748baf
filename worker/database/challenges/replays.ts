/** The replays of the deal `@deal` of the challenge `@id`. */

import type { Replay } from '../../../src/engine/verify.ts';
import type { ReplayRequest } from '../../../src/protocol/challenges.ts';
import type { Answer, Refusal } from '../../refusals.ts';
import { type Connection, runBatch } from '../batches.ts';
import type { Log } from '../packing.ts';
import type { Values } from '../parameters.ts';
import { identify } from '../player-facts.ts';
import { packInParts, parseReplay } from '../replays.ts';
import { findDeal, isOver, notYet, RUN_FACTS, type RunFacts } from './facts.ts';

const NO_RUN: Refusal = {
  ok: false,
  code: 'not-found',
  message: 'That player has not finished this deal.',
};

export type ReplayRow = { replay: string | null };

/** Selects one `ReplayRow`. */
export function readReplayOf(player: string): string {
  return `
    SELECT group_concat(hex(bytes), '' ORDER BY part) AS replay FROM challenge_replays
    WHERE challenge = @id AND player = ${player} AND deal = @deal`;
}

/** The statements that store the replay of `@playerId`. */
export async function makeRunReplay(log: Log): Promise<{ writes: string[]; values: Values }> {
  const parts = await packInParts(log);
  return {
    writes: parts.map(
      (_, part) =>
        `INSERT INTO challenge_replays VALUES (@id, @playerId, @deal, ${part}, unhex(@replay${part}))`,
    ),
    values: Object.fromEntries(parts.map((hex, part) => [`replay${part}`, hex])),
  };
}

const READ_FACTS = `SELECT json_object(${RUN_FACTS}) AS facts`;

/** A run that has only run out of time opens nothing, since its finish may still come. */
export async function readRunReplay(
  db: Connection,
  id: string,
  { key, deal, of }: ReplayRequest,
  now: number,
): Promise<Answer<Replay>> {
  const identity = key ? await identify(key) : { playerId: null, keyHash: null };
  const [[{ facts }], [{ replay }]] = await runBatch<[[{ facts: string }], [ReplayRow]]>(
    db,
    [READ_FACTS, readReplayOf('@of')],
    { ...identity, id, deal, of },
  );
  const { challenge, runs }: RunFacts = JSON.parse(facts);
  const found = findDeal(challenge, deal);
  if (!found.ok) return found;
  if (!runs?.[deal]?.ended && !isOver(found, now)) {
    return notYet('A deal’s replays can be watched once you have played it.');
  }
  if (!replay) return NO_RUN;
  const log = await parseReplay(replay);
  return { ok: true, reply: { game: found.game, seed: found.seed, ...log } };
}
