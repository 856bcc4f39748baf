import type { FinishRequest, Run } from '../../../src/protocol/challenges.ts';
import { checkClock } from '../../clock.ts';
import { type JudgedRun, judgeRun } from '../../judge-run.ts';
import type { Answer, Refusal } from '../../refusals.ts';
import type { Connection } from '../batches.ts';
import { isSameLog } from '../packing.ts';
import { identify } from '../player-facts.ts';
import { parseReplay } from '../replays.ts';
import { transact } from '../transaction.ts';
import { CLOSED, findDeal, isOver, notYet, RUN_FACTS, type RunFacts } from './facts.ts';
import { makeRunReplay, type ReplayRow, readReplayOf } from './replays.ts';
import { describeRun, endRun, UPDATE_ENTRY } from './runs.ts';

const ALREADY_PLAYED: Refusal = {
  ok: false,
  code: 'already-played',
  message: 'You have already had your try at this deal.',
};

const FACTS = `json_object(${RUN_FACTS})`;

/** Ends a run. Its start was paid for, so no allowance, erasure or ban stands in its way. */
export async function finishRun(
  db: Connection,
  id: string,
  { key, deal, ...log }: FinishRequest,
  now: number,
): Promise<Answer<Run>> {
  const values = { ...(await identify(key)), id, deal };
  // It is kept, so that a conflict does not cost a second replay.
  let judged: JudgedRun | Refusal | undefined;

  return transact<RunFacts, [[ReplayRow]], Answer<Run>>(
    db,
    { facts: FACTS, others: [readReplayOf('@playerId')], values },
    async ({ challenge, runs }, [[{ replay }]]) => {
      const found = findDeal(challenge, deal);
      if (!found.ok) return { result: found };
      const run = runs?.[deal];
      if (!run?.ended && isOver(found, now)) return { result: CLOSED };
      // This comes before the verdict, which would tell a stranger about the cards.
      if (!run) return { result: notYet('This deal has not been started.') };

      judged ??= judgeRun(found.game, found.seed, log);
      if (!judged.ok) return { result: judged };
      if (run.ended) {
        const isRepeat = replay && isSameLog(await parseReplay(replay), judged.log);
        return { result: isRepeat ? { ok: true, reply: describeRun(run, now) } : ALREADY_PLAYED };
      }

      const claim = judged.win && { issuedAt: run.startedAt, ...judged.win, offline: true };
      const clock = claim && checkClock(claim, now);
      if (clock && !clock.ok) return { result: clock };

      const ended = endRun(run.startedAt, judged, clock?.timing ?? 'device');
      const stored = await makeRunReplay(judged.log);
      const all = runs.map((each) => (each === run ? ended : each));
      return {
        result: { ok: true, reply: describeRun(ended, now) },
        writes: [UPDATE_ENTRY, ...stored.writes],
        values: { ...stored.values, runs: JSON.stringify(all) },
      };
    },
  );
}
