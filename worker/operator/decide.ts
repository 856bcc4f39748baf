/** Carries out a decision of the operator's page, with the changes that the commands make. */

import { nameKey } from '../../src/protocol/names.ts';
import type { Decision, DecisionReply } from '../../src/protocol/operator.ts';
import { PLAYER_BAN, REMOVED } from '../database/bans.ts';
import { APPROVE, APPROVE_PLAYER, NAME_TO_APPROVE } from '../database/operator/approval.ts';
import {
  type Change,
  makeBatch,
  type RunBatch,
  WIN_AS_SEEN,
} from '../database/operator/changes.ts';
import { noting } from '../database/operator/decisions.ts';
import {
  BAN,
  CAN_REMOVE,
  FIND_BAN,
  FIND_PLAYER,
  IS_ONLY_REMOVED,
  REMOVE,
  RESTORE,
  UNBAN,
} from '../database/operator/removals.ts';
import { CAN_UNAPPROVE, READ_SCOPE, ROWS, UNAPPROVE } from '../database/operator/unapproval.ts';
import type { Values } from '../database/parameters.ts';
import { type Answer, badRequest } from '../refusals.ts';
import { isSameText, sign } from '../signing.ts';

type To<Verb> = Decision & { to: Verb };

interface Desk {
  run: RunBatch;
  secret: string;
  now: number;
}

/** What an approval changed. */
interface Rows {
  winIds: string;
  playerIds: string;
  before: string;
  after: string;
}

const OUTDATED = badRequest('That has changed meanwhile, so nothing was done.');

export function decide(desk: Desk, decision: Decision): Promise<Answer<DecisionReply>> {
  switch (decision.to) {
    case 'approve':
      return approve(desk, decision);
    case 'unapprove':
      return unapprove(desk, decision);
    case 'remove':
    case 'restore':
      return remove(desk, decision);
    default:
      return ban(desk, decision);
  }
}

/** A decision that would change nothing is refused, or its Undo would take back somebody else's. */
async function changeIf(
  { run, now }: Desk,
  condition: string,
  change: Change,
  { noted, values, undo }: { noted: object; values: Values; undo?: Decision },
): Promise<Answer<DecisionReply>> {
  const line = JSON.stringify({ at: new Date(now).toISOString(), ...noted });
  const results = await runIf(run, condition, makeBatch(noting(change)), { ...values, line });
  return results ? { ok: true, reply: { wins: results[1]?.length ?? 0, undo } } : OUTDATED;
}

function remove(
  desk: Desk,
  { to, winId }: To<'remove' | 'restore'>,
): Promise<Answer<DecisionReply>> {
  const values = { winId, winIds: JSON.stringify([winId]), cause: REMOVED };
  const made = { noted: { did: to }, values };
  return to === 'remove'
    ? changeIf(desk, CAN_REMOVE, REMOVE, { ...made, undo: { to: 'restore', winId } })
    : changeIf(desk, IS_ONLY_REMOVED, RESTORE, made);
}

function ban(desk: Desk, decision: To<'ban' | 'unban'>): Promise<Answer<DecisionReply>> {
  const playerId = 'playerId' in decision ? decision.playerId : null;
  const ban = 'name' in decision ? nameKey(decision.name) : PLAYER_BAN + playerId;
  const made = { noted: { did: decision.to, ban }, values: { ban, playerId } };
  const canBan = `NOT EXISTS (${FIND_BAN}) AND (@playerId IS NULL OR EXISTS (${FIND_PLAYER}))`;
  return decision.to === 'ban'
    ? changeIf(desk, canBan, BAN, { ...made, undo: { ...decision, to: 'unban' } })
    : changeIf(desk, `EXISTS (${FIND_BAN})`, UNBAN, made);
}

/** Runs nothing, and gives null, unless the `condition` holds as the batch begins. */
async function runIf(
  run: RunBatch,
  condition: string,
  batch: string[],
  values: Values,
): Promise<Record<string, unknown>[][] | null> {
  try {
    const guard = `INSERT INTO conflicts SELECT 1 WHERE NOT (${condition})`;
    return (await run([guard, ...batch], values)).slice(1);
  } catch (error) {
    if (String(error).includes('changed_meanwhile')) return null;
    throw error;
  }
}

const signRows = (secret: string, rows: string): Promise<string> => sign(secret, `rows.${rows}`);

async function approve(
  { run, secret }: Desk,
  decision: To<'approve'>,
): Promise<Answer<DecisionReply>> {
  const asked = { winId: null, playerId: null, ...decision };
  const scope = (await run([READ_SCOPE], asked)).flat()[0] as Pick<Rows, 'winIds' | 'playerIds'>;
  const [change, isAsSeen] = asked.winId
    ? [{ ...APPROVE, wins: WIN_AS_SEEN }, `EXISTS (${WIN_AS_SEEN})`]
    : [APPROVE_PLAYER, `(${NAME_TO_APPROVE}) IS @name`];
  const readRows = `SELECT ${ROWS} AS copy`;
  const batch = [readRows, ...makeBatch(change), readRows];
  const results = await runIf(run, isAsSeen, batch, { ...asked, ...scope });
  if (!results) return OUTDATED;

  const [before, after] = [results.at(0), results.at(-1)].map((rows) => String(rows?.[0]?.copy));
  const rows = JSON.stringify({ ...scope, before, after });
  const undo: Decision = { to: 'unapprove', rows, signature: await signRows(secret, rows) };
  return { ok: true, reply: { wins: JSON.parse(scope.winIds).length, undo } };
}

async function unapprove(
  { run, secret }: Desk,
  { rows, signature }: To<'unapprove'>,
): Promise<Answer<DecisionReply>> {
  const isOurs = isSameText(signature, await signRows(secret, rows));
  const values: Rows | null = isOurs ? JSON.parse(rows) : null;
  if (values && (await runIf(run, CAN_UNAPPROVE, makeBatch(UNAPPROVE), { ...values })))
    return { ok: true, reply: { wins: JSON.parse(values.winIds).length } };
  return badRequest('It has changed since, so the approval stands. You can still remove or ban.');
}
