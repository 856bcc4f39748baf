import type { GameId } from '../../src/engine/games.ts';
import { nameKey, untrimmedNameKey } from '../../src/protocol/names.ts';
import type { Timing, WinReply, WinRequest } from '../../src/protocol/wins.ts';
import type { ClockVerdict } from '../clock.ts';
import { type Refusal, refusal } from '../refusals.ts';
import { UPDATE_ENTRIES } from './entries.ts';
import { type Log, packLog } from './replays.ts';
import { retryWrite } from './retry.ts';

export interface VerifiedWin extends Log {
  game: GameId;
  seed: string;
  timeMs: number;
  moves: number;
  undos: number;
  clock: ClockVerdict;
}

interface StoredRow {
  timing: Timing;
  name: string | null;
  country: string | null;
  sameReplay: 0 | 1;
  removed: 0 | 1;
  bannedName: 0 | 1;
}

// These three statements share parameters: ?1 the seed, ?2 the packed replay, ?3 and ?4 the two
// forms of the name's key, and ?5 the naming. The last three are null if the request has none.
const NAME_IS_BANNED = 'EXISTS (SELECT * FROM bans WHERE name_key IN (?3, ?4))';
const NAMING_IS_CURRENT = 'ifnull(?5, naming) >= naming';

const INSERT_WIN = `
  INSERT INTO wins (seed, replay, game, time_ms, moves, undos, timing, won_at)
  SELECT ?1, ?2, ?6, ?7, ?8, ?9, ?10, ?11 WHERE NOT ${NAME_IS_BANNED}
  ON CONFLICT (seed) DO NOTHING`;

const NAME_WIN = `
  UPDATE wins
  SET name_key = ?3, naming = ifnull(?5, naming), name = ?6, country = ?7, former_country = country
  WHERE seed = ?1 AND replay = ?2 AND NOT removed AND NOT ${NAME_IS_BANNED} AND ${NAMING_IS_CURRENT}
    AND (name, country, naming) IS NOT (?6, ?7, ifnull(?5, naming))`;

const READ_BACK = `
  SELECT timing, name, country, removed, replay = ?2 AS sameReplay,
    ${NAME_IS_BANNED} AND ${NAMING_IS_CURRENT} AS bannedName
  FROM wins WHERE seed = ?1`;

/**
 * Stores a win, names it and updates its tables, all in one batch. Every condition is in the SQL,
 * so requests that race take effect one after the other, and a repeat changes nothing.
 */
export async function storeWin(
  db: D1Database,
  win: VerifiedWin,
  { player, naming }: Pick<WinRequest, 'player' | 'naming'>,
): Promise<{ ok: true; reply: WinReply } | Refusal> {
  const { game, seed, timeMs, moves, undos, clock } = win;
  const keys = player ? [nameKey(player.name), untrimmedNameKey(player.name)] : [null, null];
  const shared = [seed, packLog(win), ...keys, naming ?? null];
  const prepare = (sql: string, ...more: unknown[]) => db.prepare(sql).bind(...shared, ...more);

  const batch: D1PreparedStatement[] = [];
  if (clock.ok) {
    batch.push(prepare(INSERT_WIN, game, timeMs, moves, undos, clock.timing, clock.wonAt));
  }
  if (player) {
    batch.push(prepare(NAME_WIN, player.name, player.country));
    batch.push(...UPDATE_ENTRIES.map((sql) => db.prepare(sql).bind(seed)));
  }
  const results = await retryWrite(() => db.batch<StoredRow>([...batch, prepare(READ_BACK)]));
  const stored = results.at(-1)?.results[0];

  // Only the clock or a ban keeps a new win out.
  if (!stored) return clock.ok ? refusal('removed') : clock;
  if (!stored.sameReplay) return refusal('deal-already-won');
  if (stored.removed || stored.bannedName) return refusal('removed');

  const { timing, name, country } = stored;
  const storedPlayer = name && country ? { name, country } : undefined;
  return { ok: true, reply: { seed, timing, timeMs, moves, undos, player: storedPlayer } };
}
