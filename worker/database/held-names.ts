/**
 * Holding holds names, not wins. A held win is an unnamed one whose name waits in `held_names`, and
 * a held rename leaves the old name in place, so the leaderboards need know nothing of either.
 */

import { PLAY_DOUBTS } from '../doubt/reasons.ts';

export const HOLD = `
  INSERT OR REPLACE INTO held_names (subject, owner, name, name_key, country, doubts)`;

/** Whether a row of `held_names` can still be approved, which a banned name cannot. */
export function isWaiting(held: string): string {
  return `${held}.name_key NOT IN (SELECT name_key FROM bans)`;
}

/**
 * Gives each matching `win` the name that is `held` for it. Its entries must then be updated, and
 * the held name deleted.
 */
export function applyHeldNames(matches: string): string {
  return `
    UPDATE wins AS win
    SET name = held.name, name_key = held.owner, country = held.country,
      former_country = win.country, doubts = win.doubts & ${PLAY_DOUBTS}
    FROM held_names AS held WHERE held.subject = win.seed AND ${matches}`;
}

/**
 * Whether a row of `wins` is doubted and waits for a first name, which holding would then hold.
 * Takes `@holds`.
 */
export function awaitsHolding(win: string): string {
  return `(@holds AND ${win}.name IS NULL AND NOT ${win}.withdrawn AND ${win}.doubts > 0)`;
}
