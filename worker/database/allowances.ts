/**
 * What may be written in a day without delivering a win. The free plan gives the whole site 100,000
 * rows, and a limit on requests does not protect them, since one request may write hundreds.
 */

import { dayOf, instantOf } from '../../src/protocol/periods.ts';
import { logFailure } from '../log.ts';
import type { Refusal } from '../refusals.ts';
import { type Connection, runBatch } from './batches.ts';
import type { Values } from './parameters.ts';

export const ROWS_A_DAY = 10_000;
/** For all addresses together, so that the rest of the quota is left for wins. */
export const SITE_ROWS_A_DAY = 40_000;
const COUNTRY_CHANGES_A_DAY = 5;
/** The free plan allows this many times more rows to be read than written. */
const READS_A_ROW = 50;
const SITE = `'site'`;

/** Who sent a request, and when. */
export interface Sender {
  /** A few bits of a keyed hash of their address. */
  network: number;
  now: number;
}

export function senderValues({ network, now }: Sender): Values {
  return { network, now, today: dayOf(now), spender: `network ${network}` };
}

function hasSpent(spender: string, most: number): string {
  return `EXISTS (
    SELECT * FROM allowances WHERE day = @today AND spender = ${spender} AND spent >= ${most})`;
}

function spend(spender: string, amount: string): string {
  return `
    INSERT INTO allowances (day, spender, spent) VALUES (@today, ${spender}, ${amount})
    ON CONFLICT DO UPDATE SET spent = spent + excluded.spent`;
}

/** Takes `senderValues`, as do the two below, whose `id` is a win's or a player's. */
export const SENDER_IS_SPENT = `(${hasSpent('@spender', ROWS_A_DAY)} OR ${hasSpent(SITE, SITE_ROWS_A_DAY)})`;
export const hasMovedEnough = (id: string): string => hasSpent(id, COUNTRY_CHANGES_A_DAY);
export const countMove = (id: string): string => spend(id, '1');

const CHARGE = [
  'DELETE FROM allowances WHERE day < @today',
  spend('@spender', '@rows'),
  spend(SITE, '@rows'),
];

/** Charges what D1 has billed for a batch, and two rows for the charge itself. */
export async function charge(db: Connection, payer: Sender, bills: D1Result[]): Promise<void> {
  const rows = bills.reduce(
    (sum, { meta }) => sum + meta.rows_written + meta.rows_read / READS_A_ROW,
    2,
  );
  // The change is made by now, and its sender must hear so.
  await runBatch(db, CHARGE, { ...senderValues(payer), rows: Math.round(rows) }).catch((error) =>
    logFailure('charge', error),
  );
}

export function refuseSpent({ now }: Sender): Refusal {
  return untilTomorrow(now, 'There have been too many changes today.');
}

export function refuseMove({ now }: Sender): Refusal {
  return untilTomorrow(now, `A country can be changed ${COUNTRY_CHANGES_A_DAY} times a day.`);
}

function untilTomorrow(now: number, reason: string): Refusal {
  const retryAfterSeconds = Math.ceil((instantOf(dayOf(now) + 1) - now) / 1_000);
  const message = `${reason} Try again tomorrow.`;
  return { ok: false, code: 'rate-limited', message, retryAfterSeconds };
}
