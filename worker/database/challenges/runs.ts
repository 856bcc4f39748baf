/** An entry keeps all its runs as JSON in one row, so that the standings read no more for five deals. */

import { MAX_TIME_MS } from '../../../src/engine/limits.ts';
import type { Run } from '../../../src/protocol/challenges.ts';
import type { Timing } from '../../../src/protocol/wins.ts';
import type { JudgedRun } from '../../judge-run.ts';
import type { Progress } from '../../progress.ts';

export interface StoredRun {
  startedAt: number;
  /** Once its finish has arrived. */
  ended?: Progress;
  win?: { timeMs: number; moves: number; undos: number; timing: Timing };
}

export const COUNT_ENTRIES = '(SELECT count(*) FROM challenge_entries WHERE challenge = @id)';

/** Both give `@playerId` the `@runs`. */
export const INSERT_ENTRY = `
  INSERT INTO challenge_entries (challenge, player, seat, runs)
  VALUES (@id, @playerId, ${COUNT_ENTRIES}, @runs)`;
export const UPDATE_ENTRY = `
  UPDATE challenge_entries SET runs = @runs WHERE challenge = @id AND player = @playerId`;

export function endRun(startedAt: number, judged: JudgedRun, timing: Timing): StoredRun {
  const { win, progress, furthest } = judged;
  return { startedAt, ended: { progress, furthest }, ...(win && { win: { ...win, timing } }) };
}

export function isPlaying({ startedAt, ended }: StoredRun, now: number): boolean {
  return !ended && now - startedAt < MAX_TIME_MS;
}

/** A run as anyone may see it. */
export function describeRun(run: StoredRun, now: number): Run {
  if (run.win) return { state: 'won', ...run.win };
  return { state: isPlaying(run, now) ? 'playing' : 'lost' };
}
