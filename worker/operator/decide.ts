/** Carries out a decision of the operator's page, with the changes that the commands make. */

import { nameKey } from '../../src/protocol/names.ts';
import type { Decision, DecisionReply } from '../../src/protocol/operator.ts';
import { PLAYER_BAN, REMOVED } from '../database/bans.ts';
import { APPROVE, APPROVE_PLAYER, NAME_TO_APPROVE } from '../database/operator/approval.ts';
import {
  applyChange,
  idsOf,
  makeBatch,
  type RunBatch,
  WIN_AS_SEEN,
} from '../database/operator/changes.ts';
import { NOTE_DECISION } from '../database/operator/decisions.ts';
import { BAN, FIND_PLAYER, REMOVE, RESTORE, UNBAN } from '../database/operator/removals.ts';
import { READ_SCOPE, ROWS, UNAPPROVE } from '../database/operator/unapproval.ts';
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

const GONE = badRequest('It is no longer stored.');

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

async function note({ run, now }: Desk, decision: object): Promise<void> {
  const line = JSON.stringify({ at: new Date(now).toISOString(), ...decision });
  await run([NOTE_DECISION], { line });
}

async function remove(
  desk: Desk,
  { to, winId }: To<'remove' | 'restore'>,
): Promise<Answer<DecisionReply>> {
  const winIds = [winId];
  const values = { winIds: JSON.stringify(winIds), cause: REMOVED };
  const [[win]] = await applyChange(desk.run, to === 'remove' ? REMOVE : RESTORE, values);
  if (!win?.game) return GONE;
  await note(desk, { did: to, winIds });
  return {
    ok: true,
    reply: { winIds, undo: to === 'remove' ? { to: 'restore', winId } : undefined },
  };
}

async function ban(desk: Desk, decision: To<'ban' | 'unban'>): Promise<Answer<DecisionReply>> {
  const isPlayer = 'playerId' in decision;
  if (isPlayer && (await desk.run([FIND_PLAYER], decision)).flat().length === 0) return GONE;
  const key = isPlayer ? PLAYER_BAN + decision.playerId : nameKey(decision.name);
  const bans = decision.to === 'ban';
  const [wins] = await applyChange(desk.run, bans ? BAN : UNBAN, { ban: key });
  const winIds = idsOf(wins);
  await note(desk, { did: decision.to, ban: key, winIds: bans ? winIds : [] });
  return { ok: true, reply: { winIds, undo: bans ? { ...decision, to: 'unban' } : undefined } };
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
  if (!results) return badRequest('It has changed since it was listed. Look at it again.');

  const [before, after] = [results.at(0), results.at(-1)].map((rows) => String(rows?.[0]?.copy));
  const rows = JSON.stringify({ ...scope, before, after });
  const undo: Decision = { to: 'unapprove', rows, signature: await signRows(secret, rows) };
  return { ok: true, reply: { winIds: JSON.parse(scope.winIds), undo } };
}

async function unapprove(
  { run, secret }: Desk,
  { rows, signature }: To<'unapprove'>,
): Promise<Answer<DecisionReply>> {
  const isOurs = isSameText(signature, await signRows(secret, rows));
  const values: Rows | null = isOurs ? JSON.parse(rows) : null;
  if (values && (await runIf(run, `${ROWS} = @after`, makeBatch(UNAPPROVE), { ...values })))
    return { ok: true, reply: { winIds: JSON.parse(values.winIds) } };
  return badRequest('It has changed since, so the approval stands. You can still remove or ban.');
}
