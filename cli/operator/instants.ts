import { quote } from '../../src/engine/quote.ts';
import { dropInvisible } from '../../src/protocol/invisible.ts';
import { parseDate } from '../../src/protocol/periods.ts';
import { UsageError } from '../failure.ts';

const UNIT_MS: Record<string, number> = { s: 1_000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const ISO = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?)?$/i;

/**
 * Takes an ISO date or time (UTC unless it says otherwise), epoch milliseconds, or a span before
 * now. A shorter number is refused: read as milliseconds, a year or Unix seconds would mean 1970.
 */
export function readInstant(typed: string, now: number): number {
  const text = dropInvisible(typed).trim();
  if (/^\d{13}$/.test(text)) return Number(text);

  const [, amount, unit = ''] = /^(\d{1,6})([smhd])$/.exec(text) ?? [];
  if (amount) return now - Number(amount) * (UNIT_MS[unit] as number);

  const [, date = '', time = '00:00', zone = 'Z'] = ISO.exec(text) ?? [];
  const instant = Date.parse(`${date}T${time}${zone.toUpperCase()}`);
  if (parseDate(date) !== null && !Number.isNaN(instant)) return instant;
  throw new UsageError(
    `${quote(typed)} is no instant. Give 2026-12-25T14:30Z, epoch milliseconds, or a span such as 20m.`,
  );
}
