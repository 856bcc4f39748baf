import type { MakeRequest } from '../../../src/protocol/challenges.ts';
import { hashText } from '../../../src/protocol/tickets.ts';
import { type JudgedRun, judgeRun } from '../../judge-run.ts';
import type { Answer, Refusal } from '../../refusals.ts';
import { refuseSpent } from '../allowances.ts';
import type { Connection } from '../batches.ts';
import type { Values } from '../parameters.ts';
import {
  type Flag,
  identify,
  PLAYER_FACTS,
  type PlayerFacts,
  type Scrutiny,
} from '../player-facts.ts';
import { READ_SETTINGS } from '../settings.ts';
import { transact } from '../transaction.ts';
import { admit, entrantValues, refuseEntrant } from './entrants.ts';
import { NO_CHALLENGE, notYet, ownRuns } from './facts.ts';
import { makeRunReplay } from './replays.ts';
import { endRun, INSERT_ENTRY } from './runs.ts';
import { READ_TIMED_WINS, type TimedWin, timingAmong } from './timed-wins.ts';

const ID_DIGITS = 24;

const NOT_WON: Refusal = {
  ok: false,
  code: 'not-won',
  message: 'The run that a challenge comes with must be a win.',
};

type Made = Answer<{ id: string }>;

interface Facts extends PlayerFacts {
  isMade: Flag;
  /** The challenge `@after`. */
  earlier: { next: string | null; hasEntered: Flag } | null;
}

const FACTS = `json_object(
  ${PLAYER_FACTS},
  'isMade', EXISTS (SELECT * FROM challenges WHERE id = @id),
  'earlier', json((
    SELECT json_object('next', next, 'hasEntered', ${ownRuns('@after')} IS NOT NULL)
    FROM challenges WHERE id = @after))
)`;

const INSERT_CHALLENGE = `
  INSERT INTO challenges (id, game, seeds, maker, made_at, played_first)
  VALUES (@id, @game, @seeds, @playerId, @now, @timeMs IS NOT NULL)`;

const LINK_REMATCH = 'UPDATE challenges SET next = @id WHERE id = @after';

/** Makes a challenge or a rematch. Asking again changes nothing, whatever run it comes with. */
export async function makeChallenge(
  db: Connection,
  request: MakeRequest,
  scrutiny: Scrutiny,
): Promise<Made> {
  const { game, seeds, player, after = null } = request;
  const seed = seeds[0] as string;
  const run = request.run && judgeRun(game, seed, request.run);
  if (run && !run.ok) return run;
  if (run && !run.win) return NOT_WON;

  const [id, identity] = [await idOf(request), await identify(player.key)];
  const values = {
    ...entrantValues(player, identity, scrutiny),
    ...{ id, game, seed, after, seeds: JSON.stringify(seeds), timeMs: run?.win?.timeMs ?? null },
  };
  return transact<Facts, [Record<string, unknown>[], TimedWin[]], Made>(
    db,
    { facts: FACTS, others: [READ_SETTINGS, ...(run ? [READ_TIMED_WINS] : [])], values },
    async (facts, [settingRows, timedWins]) => {
      const result = refuseEntrant(facts, identity) ?? findMade(facts, id, after !== null);
      if (result) return { result };
      if (facts.isSenderSpent) return { result: refuseSpent(scrutiny) };

      const maker = admit(facts, player, scrutiny, settingRows);
      const entry = run && (await enterMaker(request, run, timedWins, scrutiny.now));
      return {
        result: { ok: true, reply: { id } },
        payer: scrutiny,
        writes: [
          ...maker.writes,
          INSERT_CHALLENGE,
          ...(entry?.writes ?? []),
          ...(after ? [LINK_REMATCH] : []),
        ],
        values: { ...maker.values, ...entry?.values },
      };
    },
  );
}

/** The key is in it, so it cannot be guessed, nor used to test a guess at the seeds. */
async function idOf({ player, game, seeds, after = '' }: MakeRequest): Promise<string> {
  const hash = await hashText(`challenge:${player.key}:${game}:${seeds.join(',')}:${after}`);
  return hash.slice(0, ID_DIGITS);
}

/** The answer, if there is nothing to make. */
function findMade({ isMade, earlier }: Facts, id: string, isRematch: boolean): Made | null {
  if (isMade) return { ok: true, reply: { id } };
  if (!isRematch) return null;
  if (!earlier) return NO_CHALLENGE;
  if (!earlier.hasEntered) return notYet('Only someone who has played can ask for a rematch.');
  return earlier.next ? { ok: true, reply: { id: earlier.next } } : null;
}

async function enterMaker(
  { game, seeds }: MakeRequest,
  run: JudgedRun,
  timedWins: TimedWin[],
  now: number,
): Promise<{ writes: string[]; values: Values }> {
  const timing = await timingAmong(timedWins, game, seeds[0] as string, run.log);
  const replay = await makeRunReplay(run.log);
  const runs = JSON.stringify([endRun(now - (run.win?.timeMs ?? 0), run, timing)]);
  return { writes: [INSERT_ENTRY, ...replay.writes], values: { ...replay.values, runs, deal: 0 } };
}
