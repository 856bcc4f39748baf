import type { Report } from '../../src/protocol/reports.ts';
import { type Refusal, refusal } from '../refusals.ts';
import { refuseSpent, SENDER_IS_SPENT, type Sender, senderValues } from './allowances.ts';
import { isRemoved } from './bans.ts';
import type { Connection } from './batches.ts';
import type { Flag } from './player-facts.ts';
import { transact } from './transaction.ts';

type Facts = Record<'isStored' | 'isRemoved' | 'isSenderSpent', Flag>;

const FACTS = `json_object(
  'isStored', EXISTS (SELECT * FROM wins WHERE seed = @winId),
  'isRemoved', ${isRemoved('@winId')},
  'isSenderSpent', ${SENDER_IS_SPENT}
)`;

/** A retried write may count twice. The count only orders the operator's list. */
const ADD_REPORT = `
  INSERT INTO reports (seed, reason, reports) VALUES (@winId, @reason, 1)
  ON CONFLICT DO UPDATE SET reports = reports + 1`;

/** Null if the report was taken. */
export function addReport(db: Connection, report: Report, sender: Sender): Promise<Refusal | null> {
  const values = { ...report, ...senderValues(sender) };
  return transact<Facts, [], Refusal | null>(db, { facts: FACTS, values }, (facts) => {
    if (!facts.isStored) return { result: refusal('not-found') };
    if (facts.isRemoved) return { result: null };
    if (facts.isSenderSpent) return { result: refuseSpent(sender) };
    return { result: null, writes: [ADD_REPORT], payer: sender };
  });
}
