// A run is a deal of a challenge. Once it is over, won or not, it waits in the queue as a win does.
import { MAX_ACTIONS } from '../engine/limits.ts';
import {
  type FinishRequest,
  LATE_RUNS_MS,
  OPEN_MS,
  type Run,
  RunSchema,
} from '../protocol/challenges.ts';
import type { ErrorCode } from '../protocol/errors.ts';
import { type Deal, isUnsentRun, isWon } from '../storage/deal.ts';
import type { Answer } from './api.ts';
import type { Connection } from './connect.ts';

const PASSING: ErrorCode[] = ['unavailable', 'rate-limited'];
/** Time cures a clock that ran fast, and a server that has been rolled back may catch up. */
const CURABLE: ErrorCode[] = ['clock-mismatch', 'not-found', 'not-yet'];

/** What the deal is to remember of an answer. Null if it must be sent again. */
function verdictOf(answer: Answer<Run>, { dealtAt }: Deal): string | null {
  if (answer.kind !== 'error') return answer.kind === 'ok' ? 'taken' : null;
  const mayBeCured = CURABLE.includes(answer.code) && Date.now() < dealtAt + OPEN_MS + LATE_RUNS_MS;
  return PASSING.includes(answer.code) || mayBeCured ? null : answer.code;
}

/** Null if nothing was sent. */
export async function sendRun({ api, deals }: Connection, id: string): Promise<Answer<Run> | null> {
  const run = await deals.find(id);
  if (!run || !isUnsentRun(run)) return null;
  const { challenge, key, deal } = run.origin;
  // Any part of a line gives up as well as the whole.
  const length = isWon(run) ? undefined : MAX_ACTIONS;
  const log = { actions: run.words.slice(0, length).join(' '), times: run.times.slice(0, length) };
  const request: FinishRequest = { key, deal, ...log };
  const answer = await api.request('POST', `challenges/${challenge}/finish`, RunSchema, request);
  const verdict = verdictOf(answer, run);
  // Another tab may have won it while this gave it up.
  if (verdict)
    await deals.change([id], (now) => (isWon(now) === isWon(run) ? { ...now, verdict } : now));
  return answer;
}
