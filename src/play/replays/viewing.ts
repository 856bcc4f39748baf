import { rulesOf } from '../../engine/compile.ts';
import { followLog } from '../../engine/follow-log.ts';
import type { Line } from '../../engine/log.ts';
import { splitActions } from '../../engine/replay-words.ts';
import type { Rules } from '../../engine/rules.ts';
import { isSeed } from '../../engine/seeds.ts';
import { type Verdict, verify } from '../../engine/verify.ts';
import type { MissingRun, Replays, Run } from '../../sync/replays.ts';

export interface Viewing extends Run {
  rules: Rules;
  /** At the deal, and after each action. */
  lines: Line[];
  /** This device's own, since a replay is not taken on trust. */
  verdict: Verdict;
}

/** Finds a win and follows its log. */
export async function openViewing(
  replays: Replays,
  winId: string,
  dealId: string | null,
  pass?: string | null,
): Promise<Viewing | MissingRun | 'broken'> {
  const run = await replays.toWatch(winId, dealId, pass);
  return typeof run === 'string' ? run : viewingOf(run);
}

/** It is `broken` if the rules refuse any of the log. */
export function viewingOf(run: Run): Viewing | 'broken' {
  const { game, seed, actions, times } = run.replay;
  const rules = rulesOf(game);
  const lines = isSeed(game, seed) ? followLog(rules, seed, splitActions(actions)) : null;
  if (lines?.length !== times.length + 1) return 'broken';
  return { ...run, rules, lines, verdict: verify(run.replay) };
}
