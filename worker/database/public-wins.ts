import type { GameId } from '../../src/engine/games.ts';
import type { PublicWin } from '../../src/protocol/leaderboards.ts';
import { type Refusal, refusal } from '../refusals.ts';
import { RANK_COLUMNS, type RankRow } from './counts.ts';
import { ENTRY_SHOWS_WIN } from './entries.ts';
import { ENTRY_COLUMNS, type EntryRow, makeEntry } from './leaderboards.ts';
import { unpackLog } from './replays.ts';

interface WinRow {
  game: GameId;
  replay: string;
  removed: 0 | 1;
}

const READ_WIN = 'SELECT game, replay, removed FROM wins WHERE seed = ?';

/** Of the tables that show the win, the widest: the world's before a country's. */
const READ_ENTRY = `
  SELECT ${ENTRY_COLUMNS}, ${RANK_COLUMNS}
  FROM wins AS win CROSS JOIN entries AS entry
  WHERE win.seed = ? AND ${ENTRY_SHOWS_WIN}
  ORDER BY entry.server_only, entry.region LIMIT 1`;

/** A win is public only while some table shows it. */
export async function readPublicWin(
  db: D1Database,
  seed: string,
): Promise<{ ok: true; win: PublicWin } | Refusal> {
  const results = await db.batch([READ_WIN, READ_ENTRY].map((sql) => db.prepare(sql).bind(seed)));
  const [win, entry] = results.map((result) => result.results[0]) as [
    WinRow?,
    (EntryRow & RankRow)?,
  ];

  if (win?.removed) return refusal('removed');
  if (!win || !entry) return refusal('not-found');
  return { ok: true, win: { ...makeEntry(entry), game: win.game, ...unpackLog(win.replay) } };
}
