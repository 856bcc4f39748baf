import type { Timing, WinReply, WinRequest } from '../../src/protocol/wins.ts';
import type { ClockVerdict } from '../clock.ts';
import { NAME_DOUBTS } from '../doubt/reasons.ts';
import { type Refusal, refusal } from '../refusals.ts';
import { type Connection, writeBatch } from './batches.ts';
import { UPDATE_ENTRIES } from './entries.ts';
import { awaitsHolding } from './held-names.ts';
import { type HomeContest, makeContest } from './leaderboards.ts';
import { identify, NAMING_IS_CURRENT, namingValues } from './naming.ts';
import { playerIdIn } from './owners.ts';
import type { Values } from './parameters.ts';
import { type Log, packLog } from './replays.ts';
import { CLAIM, NAME_WIN } from './win-names.ts';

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

/** What the Worker has noticed of a request. The doubts are sums of bits. */
export type Scrutiny = { holds: number; playDoubts: number; nameDoubts: number; network: number };

type NamingRequest = Pick<WinRequest, 'player' | 'withdraw' | 'naming'>;

interface StoredRow {
  timing: Timing;
  id: string | null;
  name: string | null;
  country: string | null;
  sameReplay: 0 | 1;
  removed: 0 | 1;
  bannedName: 0 | 1;
  held: 0 | 1 | null;
  shownAs: string | null;
}

const CLAIM_IS_BANNED = 'EXISTS (SELECT * FROM claim WHERE is_banned)';

const INSERT_WIN = `
  WITH ${CLAIM}
  INSERT INTO wins
    (seed, daily_seed, game, replay, time_ms, moves, undos, timing, won_at, arrived_at, doubts)
  SELECT @winId, @dailySeed, @contest, @replay, @timeMs, @moves, @undos, @timing, @wonAt,
    @arrivedAt, @playDoubts
  WHERE NOT ${CLAIM_IS_BANNED}
  ON CONFLICT (seed) DO NOTHING`;

const FROM_WIN = `
  FROM wins AS win LEFT JOIN held_names AS held ON held.subject = win.seed WHERE seed = @winId`;
const OWNER = 'ifnull(held.owner, win.name_key)';

/** Only once the win is theirs, so that a refused win creates nobody. */
const CREATE_PLAYER = `
  INSERT INTO players (id, key_hash, name, name_key, country, doubts)
  SELECT @playerId, @keyHash, @name, @nameKey, @country,
    (ifnull(held.doubts, 0) | iif(win.name = @name, ifnull(win.doubts, 0), 0)) & ${NAME_DOUBTS}
  ${FROM_WIN} AND ${playerIdIn(OWNER)} = @playerId
  ON CONFLICT DO NOTHING`;

/** A held name is echoed, or an installed app would send it for ever. */
const READ_BACK = `
  WITH ${CLAIM}
  SELECT timing, ${playerIdIn(OWNER)} AS id, ifnull(held.name, win.name) AS name,
    ifnull(held.country, win.country) AS country, removed, replay = @replay AS sameReplay,
    ${CLAIM_IS_BANNED} AND ${NAMING_IS_CURRENT} AS bannedName,
    held.name IS NOT NULL OR ${awaitsHolding('win')} AS held,
    iif(held.name IS NULL, NULL, win.name) AS shownAs
  ${FROM_WIN}`;

/**
 * Stores a win, names it and updates its tables, all in one batch. Every condition is in the SQL,
 * so requests that race take effect one after the other, and a repeat changes nothing.
 */
export async function storeWin(
  db: Connection,
  win: VerifiedWin,
  { player, withdraw, naming }: NamingRequest,
  scrutiny: Scrutiny,
): Promise<{ ok: true; reply: WinReply } | Refusal> {
  const batch = [
    ...(win.clock.ok ? [INSERT_WIN] : []),
    ...(player || withdraw ? [...NAME_WIN, ...UPDATE_ENTRIES] : []),
    ...(player?.key ? [CREATE_PLAYER] : []),
    READ_BACK,
  ];
  const stored = await writeBatch<StoredRow>(db, batch, {
    ...winValues(win),
    ...scrutiny,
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

function makeReply(win: VerifiedWin, stored: StoredRow): WinReply {
  const { timing, id, name, country, held, shownAs } = stored;
  const { seed, timeMs, moves, undos } = win;
  const winId = win.period.kind === 'day' ? win.winId : undefined;
  const player = name && country ? { ...(id && { id }), name, country } : undefined;
  const holding = held ? { held: true, shownAs: shownAs ?? undefined } : {};
  return { seed, winId, timing, timeMs, moves, undos, player, ...holding };
}
