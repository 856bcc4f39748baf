/**
 * A receipt is the server's signed word for how it timed and dated a win. The device keeps it, so a
 * win that the database has lost comes back as it was, however much later.
 */

import type { Stamp } from './clock.ts';
import { isSameText, sign } from './signing.ts';
import { type Secrets, signerOf } from './tickets.ts';

const RECEIPT_FORM = /^((server|device)\.(\d{1,16})\.(\d{1,16}))\.([0-9a-f]{32})$/;
const SIGNATURE_DIGITS = 32;

interface Subject {
  winId: string;
  timeMs: number;
}

async function signStamp(secret: string, { winId, timeMs }: Subject, stamp: string) {
  return (await sign(secret, `receipt.${winId}.${timeMs}.${stamp}`)).slice(0, SIGNATURE_DIGITS);
}

export async function makeReceipt(secrets: Secrets, win: Subject, stamp: Stamp): Promise<string> {
  const written = `${stamp.timing}.${stamp.wonAt}.${stamp.arrivedAt}`;
  return `${written}.${await signStamp(signerOf(secrets), win, written)}`;
}

/** Null unless one of the secrets signed it, for this win. */
export async function openReceipt(
  secrets: Secrets,
  win: Subject,
  receipt = '',
): Promise<Stamp | null> {
  const [, written, timing, wonAt, arrivedAt, signature] = RECEIPT_FORM.exec(receipt) ?? [];
  if (!written || !signature) return null;
  for (const secret of secrets) {
    if (!isSameText(await signStamp(secret, win, written), signature)) continue;
    return {
      timing: timing as Stamp['timing'],
      wonAt: Number(wonAt),
      arrivedAt: Number(arrivedAt),
    };
  }
  return null;
}
