/**
 * The count tree, which gives an exact rank without reading the entries ahead of it.
 *
 * D1 bills by the row, so a node is one row with all its children's counts in it. The root counts
 * a table's entries by span of time, and each span's node counts them by millisecond.
 */

import { MAX_TIME_MS } from '../../src/engine/limits.ts';
import { isOnLeaderboardOf, LEADERBOARD } from './leaderboards.ts';

export const ROOT = -1;
/** Near the square root of an hour, so that the levels are about as wide. Stored nodes depend on it. */
export const SPAN_MS = 2_000;
const ROOT_CHILDREN = Math.floor(MAX_TIME_MS / SPAN_MS) + 1;

/** What `RANK_COLUMNS` selects. */
export interface RankRow {
  timeMs: number;
  spans: string;
  milliseconds: string;
  tiesAhead: number;
}

const ON_ITS_LEADERBOARD = isOnLeaderboardOf('other', 'entry');

const childrenOf = (node: string) =>
  `(SELECT children FROM counts AS other WHERE ${ON_ITS_LEADERBOARD} AND node = ${node})`;

/** Selects what `rankOf` needs to know about the row of `entries` named `entry`. */
export const RANK_COLUMNS = `
  entry.time_ms AS timeMs,
  ${childrenOf(String(ROOT))} AS spans,
  ${childrenOf(`entry.time_ms / ${SPAN_MS}`)} AS milliseconds,
  (SELECT count(*) FROM entries AS other WHERE ${ON_ITS_LEADERBOARD} AND time_ms = entry.time_ms
    AND (won_at, seed) < (entry.won_at, entry.seed)) AS tiesAhead`;

/**
 * Ends a statement that has defined `steps`, each a leaderboard, a `time_ms` and a `step` of 1 or
 * -1, and adds them to the tree. Steps that cancel out write nothing.
 */
export const ADD_STEPS = `
  INSERT INTO counts (${LEADERBOARD}, node, children)
  SELECT ${LEADERBOARD}, node, json_group_object(CAST(child AS TEXT), step)
  FROM (
    SELECT ${LEADERBOARD}, sum(step) AS step,
      iif(is_root, ${ROOT}, time_ms / ${SPAN_MS}) AS node,
      iif(is_root, time_ms / ${SPAN_MS}, time_ms % ${SPAN_MS}) AS child
    FROM steps, (SELECT TRUE AS is_root UNION ALL SELECT FALSE)
    GROUP BY ${LEADERBOARD}, node, child
  )
  WHERE step != 0
  GROUP BY ${LEADERBOARD}, node
  ON CONFLICT DO UPDATE SET children = json_patch(children, (
    SELECT json_group_object(key, nullif(value + ifnull(counts.children ->> ('$.' || key), 0), 0))
    FROM json_each(excluded.children)
  ))`;

export function rankOf({ timeMs, spans, milliseconds, tiesAhead }: RankRow): number {
  const inEarlierSpans = sumChildren(spans, Math.floor(timeMs / SPAN_MS));
  return inEarlierSpans + sumChildren(milliseconds, timeMs % SPAN_MS) + tiesAhead + 1;
}

export function totalOf(root: string): number {
  return sumChildren(root, ROOT_CHILDREN);
}

/** Summed here because in SQL each child would be billed as a row read. */
function sumChildren(node: string, before: number): number {
  const children: Record<number, number> = JSON.parse(node);
  let sum = 0;
  for (let child = 0; child < before; child++) sum += children[child] ?? 0;
  return sum;
}
