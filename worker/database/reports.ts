import type { Report } from '../../src/protocol/reports.ts';
import { type Connection, writeBatch } from './batches.ts';

/** A retried write may count twice. The count only orders the operator's list. */
const ADD_REPORT = [
  `INSERT INTO reports (seed, reason, reports)
   SELECT seed, @reason, 1 FROM wins WHERE seed = @winId AND NOT removed
   ON CONFLICT DO UPDATE SET reports = reports + 1`,
  'SELECT seed FROM wins WHERE seed = @winId',
];

/** False if there is no such win. */
export async function addReport(db: Connection, { winId, reason }: Report): Promise<boolean> {
  return (await writeBatch(db, ADD_REPORT, { winId, reason })) !== undefined;
}
