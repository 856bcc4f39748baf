/** Finds the public replays of a day that a late win could have been copied from. */

import { type Connection, runBatch } from './batches.ts';
import { selectEntries } from './leaderboard-pages.ts';
import { leaderboardValues, WORLD } from './leaderboards.ts';
import type { Log } from './packing.ts';
import { parseReplay, REPLAY } from './replays.ts';
import type { Signature } from './win-naming.ts';
import type { VerifiedWin } from './wins.ts';

/** Unpacking every replay of a busy day would take more CPU than a request has. */
const FASTEST = 10;
const NEAREST_IN_LENGTH = 20;
const PLACES_SEARCHED = 500;

/**
 * The sender's own wins do not count where they cannot be another's: under the same key, or under
 * the same name if they came late too, as the tries of one flight do.
 */
const IS_OWN = '(win.owner IS @owner AND (@hasKey OR win.arrived_at >= @endsAt))';

export async function readPublicReplays(
  db: Connection,
  win: VerifiedWin,
  { arrivedAt, endsAt }: { arrivedAt: number; endsAt: number },
  sender: Signature | null,
): Promise<Log[]> {
  const leaderboard = { ...win, region: WORLD, serverOnly: false };
  const earlier = selectEntries(leaderboard, `win.arrived_at <= @arrivedAt AND NOT ${IS_OWN}`);
  const statement = `
    SELECT ${REPLAY} AS replay FROM wins AS win WHERE seed IN (
      SELECT winId FROM (${earlier} LIMIT ${FASTEST})
      UNION SELECT * FROM (
        SELECT winId FROM (${earlier} LIMIT ${PLACES_SEARCHED})
        ORDER BY abs(moves - undos - @length) LIMIT ${NEAREST_IN_LENGTH}
      )
    )`;
  const [rows] = await runBatch<[{ replay: string }[]]>(db, [statement], {
    ...leaderboardValues(leaderboard),
    arrivedAt,
    endsAt,
    length: win.moves - win.undos,
    owner: sender?.owner ?? null,
    hasKey: Number(!!sender?.id),
  });
  return Promise.all(rows.map(({ replay }) => parseReplay(replay)));
}
