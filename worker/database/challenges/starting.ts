import {
  MOST_ENTRIES,
  type StartReply,
  type StartRequest,
} from '../../../src/protocol/challenges.ts';
import type { Leader } from '../../../src/protocol/leaders.ts';
import type { Answer, Refusal } from '../../refusals.ts';
import { refuseSpent } from '../allowances.ts';
import type { Connection } from '../batches.ts';
import {
  type Flag,
  identify,
  PLAYER_FACTS,
  type PlayerFacts,
  type Scrutiny,
} from '../player-facts.ts';
import { READ_SETTINGS } from '../settings.ts';
import { transact } from '../transaction.ts';
import { admit, entrantValues, refuseEntrant, shownPlayer } from './entrants.ts';
import {
  CLOSED,
  closesAt,
  type Deal,
  findDeal,
  isOver,
  notYet,
  ownRuns,
  RUN_FACTS,
  type RunFacts,
} from './facts.ts';
import { COUNT_ENTRIES, INSERT_ENTRY, isPlaying, UPDATE_ENTRY } from './runs.ts';

const MOST_RIVALS = 3;

const FULL: Refusal = {
  ok: false,
  code: 'challenge-full',
  message: `This challenge already has ${MOST_ENTRIES} players.`,
};

interface Facts extends PlayerFacts, RunFacts {
  /** For this player. It is not a count, so that players who enter together do not conflict. */
  isFull: Flag;
}

const FACTS = `json_object(
  ${PLAYER_FACTS},
  ${RUN_FACTS},
  'isFull', iif(${ownRuns('@id')} IS NULL, ${COUNT_ENTRIES} >= ${MOST_ENTRIES}, FALSE)
)`;

type RivalRow = { id: string; name: string | null; progress: string };

const ofRun = (path: string): string => `runs ->> (@run || '.${path}')`;

const BEST_FIRST = 'time_ms NULLS LAST, furthest DESC, reached_at, seat';

/** Takes `@run`, the path of the deal's run in an entry. */
const READ_RIVALS = `
  SELECT rival.id, name, progress FROM (
    SELECT player AS id, seat, ${ofRun('win.timeMs')} AS time_ms, ${ofRun('ended.furthest')} AS furthest,
      ${ofRun('ended.progress')} AS progress, ${ofRun('ended.progress[#-1]')} AS reached_at
    FROM challenge_entries WHERE challenge = @id AND player != @playerId AND progress IS NOT NULL
    ORDER BY ${BEST_FIRST} LIMIT ${MOST_RIVALS}
  ) AS rival LEFT JOIN ${shownPlayer('rival.id')}
  ORDER BY ${BEST_FIRST}`;

/** Gives a deal's seed, once the start of its clock is stored. Asking again writes nothing. */
export async function startRun(
  db: Connection,
  id: string,
  { player, deal }: StartRequest,
  scrutiny: Scrutiny,
): Promise<Answer<StartReply>> {
  const { now } = scrutiny;
  const identity = await identify(player.key);
  const values = { ...entrantValues(player, identity, scrutiny), id, run: `$[${deal}]` };
  return transact<Facts, [Record<string, unknown>[], RivalRow[]], Answer<StartReply>>(
    db,
    { facts: FACTS, others: [READ_SETTINGS, READ_RIVALS], values },
    (facts, [settingRows, rivalRows]) => {
      const found = findDeal(facts.challenge, deal);
      if (!found.ok) return { result: found };
      const refused = refuseEntrant(facts, identity) ?? refuseStart(facts, found, deal, now);
      if (refused) return { result: refused };

      const runs = facts.runs ?? [];
      const startedAt = runs[deal]?.startedAt ?? now;
      const rivals = rivalRows.map(describeRival);
      // A request that began later may have been the one to start it.
      const reply = { seed: found.seed, startedAt, now: Math.max(now, startedAt), rivals };
      const result = { ok: true, reply } as const;
      if (runs[deal]) return { result };
      if (facts.isSenderSpent) return { result: refuseSpent(scrutiny) };

      const entrant = admit(facts, player, scrutiny, settingRows);
      return {
        result,
        payer: scrutiny,
        writes: [...entrant.writes, facts.runs ? UPDATE_ENTRY : INSERT_ENTRY],
        values: { ...entrant.values, runs: JSON.stringify([...runs, { startedAt }]) },
      };
    },
  );
}

function refuseStart(facts: Facts, challenge: Deal, deal: number, now: number): Refusal | null {
  if (facts.runs ? isOver(challenge, now) : now > closesAt(challenge)) return CLOSED;
  if (facts.isFull) return FULL;
  if (deal === 0 || facts.runs?.[deal]) return null;
  const last = facts.runs?.[deal - 1];
  return last && !isPlaying(last, now) ? null : notYet('The deal before this one comes first.');
}

function describeRival({ id, name, progress }: RivalRow): Leader {
  return { id, ...(name && { name }), progress: JSON.parse(progress) };
}
