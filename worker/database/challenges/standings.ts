import type { GameId } from '../../../src/engine/games.ts';
import type { Challenge, ChallengeEntry } from '../../../src/protocol/challenges.ts';
import type { Answer } from '../../refusals.ts';
import { type Connection, runBatch } from '../batches.ts';
import type { Flag } from '../player-facts.ts';
import { describeWho, shownPlayer, type WhoRow } from './entrants.ts';
import { closesAt, NO_CHALLENGE } from './facts.ts';
import { describeRun, type StoredRun } from './runs.ts';

/** With its maker. */
interface ChallengeRow extends WhoRow {
  game: GameId;
  deals: number;
  madeAt: number;
  playedFirst: Flag;
  next: string | null;
}

interface EntryRow extends WhoRow {
  seat: number;
  runs: string;
}

const READ_CHALLENGE = `
  SELECT maker AS id, name, country, game, json_array_length(seeds) AS deals, made_at AS madeAt,
    played_first AS playedFirst, next
  FROM challenges LEFT JOIN ${shownPlayer('maker')} WHERE challenges.id = @id`;

/** They are sorted afterwards, since D1 bills for the rows that it sorts. */
const READ_ENTRIES = `
  SELECT entry.player AS id, name, country, seat, runs
  FROM challenge_entries AS entry LEFT JOIN ${shownPlayer('entry.player')} WHERE challenge = @id`;

/** A challenge as anyone with its link may see it. No seed leaves the database. */
export async function readStandings(
  db: Connection,
  id: string,
  { now, holds }: { now: number; holds: boolean },
): Promise<Answer<Challenge>> {
  const [[row], entries] = await runBatch<[ChallengeRow[], EntryRow[]]>(
    db,
    [READ_CHALLENGE, READ_ENTRIES],
    { id, holds: Number(holds) },
  );
  if (!row) return NO_CHALLENGE;
  const { game, deals, next } = row;
  const reply = {
    ...{ id, game, deals, by: describeWho(row) },
    ...(row.playedFirst && { playedFirst: true }),
    ...{ closesAt: closesAt(row), next, entries: rank(entries, now) },
  };
  return { ok: true, reply };
}

function rank(rows: EntryRow[], now: number): ChallengeEntry[] {
  const scored = rows.map((row) => {
    const runs: [StoredRun, ...StoredRun[]] = JSON.parse(row.runs);
    const times = runs.flatMap(({ win }) => win?.timeMs ?? []);
    const totalMs = times.reduce((sum, timeMs) => sum + timeMs, 0);
    return { row, runs, won: times.length, totalMs, startedAt: runs[0].startedAt };
  });
  scored.sort(
    (a, b) =>
      b.won - a.won ||
      a.totalMs - b.totalMs ||
      a.startedAt - b.startedAt ||
      a.row.seat - b.row.seat,
  );
  return scored.map(({ row, runs, won, totalMs }, index) => ({
    rank: index + 1,
    ...describeWho(row),
    won,
    totalMs,
    runs: runs.map((run) => describeRun(run, now)),
  }));
}
