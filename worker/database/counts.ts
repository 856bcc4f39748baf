/**
 * The count tree, which gives an exact rank without reading the entries ahead of it.
 *
 * D1 bills by the row, so a node is one row with all its children's counts in it, as JSON. The root
 * counts a region's entries by span of time, and each span's node counts them by millisecond. A
 * child's number ends in the entries' two bits of timing, so one tree serves both leaderboards.
 */

import { EITHER_TIMING, isOnLeaderboard, type Leaderboard, WORLD } from './leaderboards.ts';

const ROOT = -1;
/** Near the square root of an hour, so that the levels are about as wide. Stored nodes depend on it. */
const SPAN_MS = 2_000;
const TIMINGS = EITHER_TIMING + 1;

export const NODE = 'game, period, region, node';

/** What `rankColumns` selects. */
export interface RankRow {
  timeMs: number;
  spans: string;
  milliseconds: string;
  tiesAhead: number;
}

function childrenOf(node: string | number): string {
  return `ifnull((SELECT children FROM counts WHERE (${NODE}) = (@game, @period, @region, ${node})), '{}')`;
}

/** Takes `leaderboardValues`. For `rankOf`, of an `entry` with its `timeMs`, `wonAt` and `winId`. */
export function rankColumns(leaderboard: Leaderboard): string {
  return `
    ${childrenOf(ROOT)} AS spans, ${childrenOf(`CAST(entry.timeMs / ${SPAN_MS} AS INTEGER)`)} AS milliseconds,
    (SELECT count(*) FROM entries AS other
     WHERE ${isOnLeaderboard('other', leaderboard)}
       AND other.time_ms = entry.timeMs AND other.won_at <= entry.wonAt
       AND (other.won_at < entry.wonAt OR (SELECT seed FROM wins WHERE id = other.win) < entry.winId)
    ) AS tiesAhead`;
}

/** Selects a node, a `child` and what to add to it, for `steps`: entries, each with a `step`. */
export function stepsInTree(steps: string): string {
  return `
    SELECT game, period, iif(column1, country, '${WORLD}') AS region,
      iif(column2, ${ROOT}, time_ms / ${SPAN_MS}) AS node,
      iif(column2, time_ms / ${SPAN_MS}, time_ms % ${SPAN_MS}) * ${TIMINGS}
        + iif(column1, in_country, in_world) AS child,
      step
    FROM (${steps}) CROSS JOIN (VALUES (0, 0), (0, 1), (1, 0), (1, 1))
    WHERE column1 OR in_world`;
}

/** Adds entries whose `step` is 1, and takes away those with -1. What cancels out writes nothing. */
export function addSteps(steps: string): string {
  return `
    INSERT INTO counts (${NODE}, children)
    SELECT ${NODE}, json_group_object(CAST(child AS TEXT), step)
    FROM (SELECT ${NODE}, child, sum(step) AS step FROM (${stepsInTree(steps)}) GROUP BY ${NODE}, child)
    WHERE step != 0
    GROUP BY ${NODE}
    ON CONFLICT DO UPDATE SET children = json_patch(children, (
      SELECT json_group_object(key, nullif(value + ifnull(counts.children ->> ('$.' || key), 0), 0))
      FROM json_each(excluded.children)
    ))`;
}

/** `timing` is the leaderboard's bit. */
export function rankOf(
  { timeMs, spans, milliseconds, tiesAhead }: RankRow,
  timing: number,
): number {
  const inEarlierSpans = sumChildren(spans, timing, Math.floor(timeMs / SPAN_MS));
  return inEarlierSpans + sumChildren(milliseconds, timing, timeMs % SPAN_MS) + tiesAhead + 1;
}

/** Summed here because in SQL each child would be billed as a row read. */
export function sumChildren(node: string, timing: number, before = Infinity): number {
  const children: Record<string, number> = JSON.parse(node);
  let sum = 0;
  for (const child in children) {
    if (+child & timing && +child < before * TIMINGS) sum += children[child] as number;
  }
  return sum;
}
