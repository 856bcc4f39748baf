import type { PublicWin } from '../../src/protocol/leaderboards.ts';
import { dayOnEarth, makeDate } from '../../src/protocol/periods.ts';
import { type Refusal, refusal } from '../refusals.ts';
import { type Connection, readBatch } from './batches.ts';
import { RANK_COLUMNS, type RankRow, rankOf } from './counts.ts';
import { ENTRY_COLUMNS, type EntryRow, makeEntry } from './entry-rows.ts';
import { awaitsHolding } from './held-names.ts';
import { ENTRY_SHOWS_WIN, parseHomeContest, WIDEST_FIRST } from './leaderboards.ts';
import { passOf, unpackLog } from './replays.ts';

interface WinRow extends EntryRow {
  contest: string;
  replay: string;
  removed: number;
  held: 0 | 1 | null;
  heldName: string | null;
  heldCountry: string | null;
}

interface Reader {
  now: number;
  holds?: boolean;
  /** From the operator's `review`. It opens a win that no table shows, and an open day's. */
  pass?: string;
}

const READ_WIN = `
  SELECT ${ENTRY_COLUMNS}, game AS contest, replay, removed,
    win.name IS NULL AND held.name IS NOT NULL OR ${awaitsHolding('win')} AS held,
    held.name AS heldName, held.country AS heldCountry
  FROM wins AS win LEFT JOIN held_names AS held ON held.subject = win.seed WHERE seed = @winId`;

const READ_WIDEST_ENTRY = `
  SELECT ${RANK_COLUMNS}
  FROM wins AS win CROSS JOIN entries AS entry
  WHERE win.seed = @winId AND ${ENTRY_SHOWS_WIN}
  ORDER BY ${WIDEST_FIRST} LIMIT 1`;

/** A win is public while it is held or on a table, and a daily one only once nobody can copy it. */
export async function readPublicWin(
  db: Connection,
  winId: string,
  { now, holds = false, pass }: Reader,
): Promise<{ ok: true; win: PublicWin } | Refusal> {
  const [[win], [entry]] = await readBatch<[WinRow[], RankRow[]]>(
    db,
    [READ_WIN, READ_WIDEST_ENTRY],
    { winId, holds: Number(holds) },
  );
  if (!win) return refusal('not-found');
  if (win.removed) return refusal('removed');

  const { game, period } = parseHomeContest(win.contest);
  if (pass === undefined || pass !== (await passOf(win.replay))) {
    if (period.kind === 'day' && now < dayOnEarth(period.day).endsAt) return refusal('day-open');
    if (!entry && !win.held) return refusal('not-found');
  }

  return {
    ok: true,
    win: {
      ...makeEntry(win, 0),
      rank: entry && rankOf(entry),
      name: win.name ?? win.heldName ?? undefined,
      country: win.country ?? win.heldCountry ?? undefined,
      ...(win.held ? { held: true, doubted: true } : {}),
      game,
      date: period.kind === 'day' ? makeDate(period.day) : undefined,
      ...unpackLog(win.replay),
    },
  };
}
