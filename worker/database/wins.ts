import type { Timing, WinReply, WinRequest } from '../../src/protocol/wins.ts';
import type { ClockVerdict } from '../clock.ts';
import { type Refusal, refusal } from '../refusals.ts';
import { type Connection, writeBatch } from './batches.ts';
import { UPDATE_ENTRIES } from './entries.ts';
import { type HomeContest, makeContest } from './leaderboards.ts';
import {
  IS_KEY_HOLDER,
  identify,
  NAME_IS_BANNED,
  NAMING_IS_CURRENT,
  NEW_NAMING,
  namingValues,
} from './naming.ts';
import { ownerKeyOf, playerIdIn } from './owners.ts';
import type { Values } from './parameters.ts';
import { type Log, packLog } from './replays.ts';

export interface VerifiedWin extends Log, HomeContest {
  /** The seed, unless it is a daily win. */
  winId: string;
  seed: string;
  timeMs: number;
  moves: number;
  undos: number;
  arrivedAt: number;
  clock: ClockVerdict;
}

type NamingRequest = Pick<WinRequest, 'player' | 'withdraw' | 'naming'>;

interface StoredRow {
  timing: Timing;
  id: string | null;
  name: string | null;
  country: string | null;
  sameReplay: 0 | 1;
  removed: 0 | 1;
  bannedName: 0 | 1;
}

/**
 * The name and country that the request would give the win: a known player's own, or else those
 * that were sent. They are null for an erased player and for a withdrawal.
 */
const WITH_CLAIM = `
  WITH claim (new_name, new_country, is_banned) AS (
    SELECT name, country, EXISTS (SELECT * FROM bans WHERE name_key = players.name_key)
    FROM players WHERE ${IS_KEY_HOLDER}
    UNION ALL
    SELECT @name, @country, ${NAME_IS_BANNED}
    WHERE NOT EXISTS (SELECT * FROM players WHERE id = @playerId)
  )`;

const CLAIM_IS_BANNED = 'EXISTS (SELECT * FROM claim WHERE is_banned)';

const INSERT_WIN = `
  ${WITH_CLAIM}
  INSERT INTO wins
    (seed, daily_seed, game, replay, time_ms, moves, undos, timing, won_at, arrived_at)
  SELECT @winId, @dailySeed, @contest, @replay, @timeMs, @moves, @undos, @timing, @wonAt, @arrivedAt
  WHERE NOT ${CLAIM_IS_BANNED}
  ON CONFLICT (seed) DO NOTHING`;

/**
 * Whether the win passes to another owner of the same name. An older tab sends a waiting win
 * without its key, so the same `naming` again does not take a win from its player.
 */
const CHANGES_OWNER = `
  new_name IS NOT NULL AND ${playerIdIn('wins')} IS NOT @playerId
  AND (@playerId IS NOT NULL OR @naming IS NULL)`;

const NAME_WIN = `
  ${WITH_CLAIM}
  UPDATE wins
  SET name = new_name, country = new_country, former_country = country, naming = ${NEW_NAMING},
    name_key = iif(new_name IS NULL, NULL, ifnull(${ownerKeyOf('@playerId')}, @nameKey))
  FROM claim
  WHERE seed = @winId AND replay = @replay AND NOT removed AND NOT is_banned AND ${NAMING_IS_CURRENT}
    AND ((name, country, naming) IS NOT (new_name, new_country, ${NEW_NAMING}) OR ${CHANGES_OWNER})`;

/** Only once the win is theirs, so that a refused win creates nobody. */
const CREATE_PLAYER = `
  INSERT INTO players (id, key_hash, name, name_key, country)
  SELECT @playerId, @keyHash, @name, @nameKey, @country
  FROM wins WHERE seed = @winId AND ${playerIdIn('wins')} = @playerId
  ON CONFLICT DO NOTHING`;

const READ_BACK = `
  ${WITH_CLAIM}
  SELECT timing, ${playerIdIn('wins')} AS id, name, country, removed, replay = @replay AS sameReplay,
    ${CLAIM_IS_BANNED} AND ${NAMING_IS_CURRENT} AS bannedName
  FROM wins WHERE seed = @winId`;

/**
 * Stores a win, names it and updates its tables, all in one batch. Every condition is in the SQL,
 * so requests that race take effect one after the other, and a repeat changes nothing.
 */
export async function storeWin(
  db: Connection,
  win: VerifiedWin,
  { player, withdraw, naming }: NamingRequest,
): Promise<{ ok: true; reply: WinReply } | Refusal> {
  const batch = [
    ...(win.clock.ok ? [INSERT_WIN] : []),
    ...(player || withdraw ? [NAME_WIN, ...UPDATE_ENTRIES] : []),
    ...(player?.key ? [CREATE_PLAYER] : []),
    READ_BACK,
  ];
  const stored = await writeBatch<StoredRow>(db, batch, {
    ...winValues(win),
    ...namingValues(player, naming),
    ...(player?.key ? await identify(player.key) : { playerId: null, keyHash: null }),
  });

  // Only the clock or a ban keeps a new win out.
  if (!stored) return win.clock.ok ? refusal('removed') : win.clock;
  if (!stored.sameReplay) return refusal('deal-already-won');
  if (stored.removed || stored.bannedName) return refusal('removed');
  return { ok: true, reply: makeReply(win, stored) };
}

function winValues(win: VerifiedWin): Values {
  const { winId, timeMs, moves, undos, arrivedAt, clock } = win;
  return {
    winId,
    dailySeed: win.period.kind === 'day' ? win.seed : null,
    contest: makeContest(win),
    replay: packLog(win),
    timeMs,
    moves,
    undos,
    arrivedAt,
    ...(clock.ok && { timing: clock.timing, wonAt: clock.wonAt }),
  };
}

function makeReply(win: VerifiedWin, { timing, id, name, country }: StoredRow): WinReply {
  const { seed, timeMs, moves, undos } = win;
  const winId = win.period.kind === 'day' ? win.winId : undefined;
  const player = name && country ? { ...(id && { id }), name, country } : undefined;
  return { seed, winId, timing, timeMs, moves, undos, player };
}
