/** Finds out whether the database could take a win. Its notes are settings, so every data centre has them. */

import { type Connection, runBatch } from './batches.ts';
import { isDamage } from './damage.ts';
import { instantSetting } from './settings.ts';

const DAMAGE_LASTS_MS = 3_600_000;
/** Anyone may ask, so after a few trials in a row there is one this often. Each writes three rows. */
const TRIAL_EVERY_MS = 5 * 60_000;
const TRIALS_IN_A_ROW = 10;
/** More than the pages that a win may need. */
const TRIAL_BYTES = 64_000;

const TABLES = ['wins', 'entries', 'counts', 'bans', 'players'];
const NEXT_TRIAL_AT = instantSetting('nextTrialAt');

const note = (name: string, value: string, when = 'TRUE'): string =>
  `INSERT OR REPLACE INTO settings (name, value) SELECT '${name}', ${value} WHERE ${when}`;

const IS_TRIAL_DUE = `${NEXT_TRIAL_AT} <= @now`;

/** A trial that fails is undone, and so stays due until one passes. */
const CHECK = [
  // A row of each, since SQLite finds no damage in pages that it does not read.
  `SELECT ${instantSetting('damagedAt')} AS damagedAt,
     ${TABLES.map((table) => `(SELECT 1 FROM ${table} LIMIT 1)`).join(', ')}`,
  note('trial', `hex(zeroblob(${TRIAL_BYTES / 2}))`, IS_TRIAL_DUE),
  `DELETE FROM settings WHERE name = 'trial'`,
  note(
    'nextTrialAt',
    `max(${NEXT_TRIAL_AT}, @now - ${(TRIALS_IN_A_ROW - 1) * TRIAL_EVERY_MS}) + ${TRIAL_EVERY_MS}`,
    IS_TRIAL_DUE,
  ),
];

/** Rejects if the database cannot be read, takes no more, or has lately been found damaged. */
export async function checkDatabase(db: Connection, now: number): Promise<void> {
  const [[{ damagedAt }]] = await runBatch<[[{ damagedAt: number }]]>(db, CHECK, { now });
  if (now < damagedAt + DAMAGE_LASTS_MS) {
    throw new Error('A request has lately found damage in the database');
  }
}

/** Makes the next check fail for what another request has met. */
export async function noteFailure(db: Connection, error: unknown, now: number): Promise<void> {
  if (isDamage(error)) await runBatch(db, [note('damagedAt', '@now')], { now });
  if (/SQLITE_FULL|is full|maximum DB size/i.test(String(error))) {
    await runBatch(db, [`DELETE FROM settings WHERE name = 'nextTrialAt'`], {});
  }
}
