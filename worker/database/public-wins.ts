import type { PublicWin } from '../../src/protocol/leaderboards.ts';
import { dayOnEarth, makeDate } from '../../src/protocol/periods.ts';
import { type Refusal, refusal } from '../refusals.ts';
import { type Connection, readBatch } from './batches.ts';
import { RANK_COLUMNS, type RankRow, rankOf } from './counts.ts';
import { ENTRY_COLUMNS, type EntryRow, makeEntry } from './entry-rows.ts';
import { ENTRY_SHOWS_WIN, parseHomeContest, WIDEST_FIRST } from './leaderboards.ts';
import { unpackLog } from './replays.ts';

interface WinRow {
  contest: string;
  replay: string;
  removed: 0 | 1;
}

const READ_WIN = 'SELECT game AS contest, replay, removed FROM wins WHERE seed = @winId';

const READ_WIDEST_ENTRY = `
  SELECT ${ENTRY_COLUMNS}, ${RANK_COLUMNS}
  FROM wins AS win CROSS JOIN entries AS entry
  WHERE win.seed = @winId AND ${ENTRY_SHOWS_WIN}
  ORDER BY ${WIDEST_FIRST} LIMIT 1`;

/** A win is public only while some table shows it, and a daily one only once nobody can copy it. */
export async function readPublicWin(
  db: Connection,
  winId: string,
  now: number,
): Promise<{ ok: true; win: PublicWin } | Refusal> {
  const [[win], [entry]] = await readBatch<[WinRow[], (EntryRow & RankRow)[]]>(
    db,
    [READ_WIN, READ_WIDEST_ENTRY],
    { winId },
  );
  if (!win) return refusal('not-found');
  if (win.removed) return refusal('removed');

  const { game, period } = parseHomeContest(win.contest);
  if (period.kind === 'day' && now < dayOnEarth(period.day).endsAt) return refusal('day-open');
  if (!entry) return refusal('not-found');

  const date = period.kind === 'day' ? makeDate(period.day) : undefined;
  const log = unpackLog(win.replay);
  return { ok: true, win: { ...makeEntry(entry, rankOf(entry)), game, date, ...log } };
}
