import type { GameId } from '../src/engine/games.ts';
import { verify } from '../src/engine/verify.ts';
import { LATEST_TIME_MS, type Log } from './database/packing.ts';
import { type Progress, traceProgress } from './progress.ts';
import type { Refusal } from './refusals.ts';

export interface JudgedRun extends Progress {
  ok: true;
  /** As it is to be stored. */
  log: Log;
  /** Null if it gives up. */
  win: { timeMs: number; moves: number; undos: number } | null;
}

/** Replays a challenge's run. A legal line that does not win gives up, however long it took. */
export function judgeRun(game: GameId, seed: string, { actions, times }: Log): JudgedRun | Refusal {
  const verdict = verify({ game, seed, actions, times });
  if (!verdict.ok && verdict.code !== 'not-won') return verdict;

  const kept = verdict.ok ? times : times.map((timeMs) => Math.min(timeMs, LATEST_TIME_MS));
  const log = { actions, times: kept };
  const win = verdict.ok
    ? { timeMs: verdict.timeMs, moves: verdict.moves, undos: verdict.undos }
    : null;
  return { ok: true, log, win, ...traceProgress(game, seed, log, verdict.ok) };
}
