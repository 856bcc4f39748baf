import type { GameId } from '../../src/engine/games.ts';
import type { PublicWin } from '../../src/protocol/leaderboards.ts';
import { dayOnEarth, makeDate } from '../../src/protocol/periods.ts';
import { REMOVED_WIN, type Refusal, refusal } from '../refusals.ts';
import { isRemoved } from './bans.ts';
import { type Connection, runBatch } from './batches.ts';
import { type RankRow, rankOf } from './counts.ts';
import { type EntryRow, entryColumns, makeEntry, sharedSeedOf } from './entry-rows.ts';
import { HELD_COUNTRY, HELD_NAME, JOIN_NAMES } from './held-names.ts';
import {
  ANY_TIMING,
  type Leaderboard,
  leaderboardValues,
  parseHomePeriod,
  parsePeriod,
  SERVER_TIMED,
  timingOf,
  WORLD,
  weekOfWin,
} from './leaderboards.ts';
import { NAME } from './owners.ts';
import type { Flag } from './player-facts.ts';
import { rankPlace } from './ranks.ts';
import { parseReplay, passOf, REPLAY } from './replays.ts';
import { PASS_KEY } from './settings.ts';

interface WinRow extends EntryRow {
  game: GameId;
  period: string;
  replay: string;
  isRemoved: Flag;
  isHeld: Flag | null;
  heldName: string | null;
  heldCountry: string | null;
  passKey: string;
}

interface ShownRow {
  period: string;
  country: string;
  inWorld: number;
  inCountry: number;
}

interface Reader {
  now: number;
  holds?: boolean;
  /** From the operator's `review`. It opens a held name, a win that no table shows, and an open day's. */
  pass?: string;
}

/** A doubted win that has no name yet counts as held, since its first name would be. */
const READ_WIN = `
  SELECT ${entryColumns('win')}, game, period, ${REPLAY} AS replay, ${isRemoved('win.seed')} AS isRemoved,
    ${NAME} IS NULL AND held.seed IS NOT NULL OR @holds AND win.owner IS NULL AND win.doubts AS isHeld,
    ${HELD_NAME} AS heldName, ${HELD_COUNTRY} AS heldCountry, ${PASS_KEY} AS passKey
  FROM wins AS win ${JOIN_NAMES} WHERE win.seed = @winId`;

/** A week's comes last. */
const READ_WIDEST_ENTRY = `
  SELECT entry.period, entry.country, in_world AS inWorld, in_country AS inCountry
  FROM wins AS win CROSS JOIN entries AS entry USING (owner, game)
  WHERE win.seed = @winId AND entry.period IN (win.period, ${weekOfWin('win')}) AND entry.win = win.id
  ORDER BY entry.period LIMIT 1`;

/** A win is public while it is held or on a table, and a daily one only once nobody can copy it. */
export async function readPublicWin(
  db: Connection,
  winId: string,
  { now, holds = false, pass }: Reader,
): Promise<{ ok: true; win: PublicWin } | Refusal> {
  const [[win], [entry]] = await runBatch<[WinRow[], ShownRow[]]>(
    db,
    [READ_WIN, READ_WIDEST_ENTRY],
    { winId, holds: Number(holds) },
  );
  if (!win) return refusal('not-found');
  if (win.isRemoved) return REMOVED_WIN;

  const { game } = win;
  const period = parseHomePeriod(win.period);
  const isOperator = pass !== undefined && pass === (await passOf(win.passKey, winId));
  if (!isOperator) {
    if (period.kind === 'day' && now < dayOnEarth(period.day).endsAt) return refusal('day-open');
    if (!entry && !win.isHeld) return refusal('not-found');
  }

  const { actions, times } = await parseReplay(win.replay);
  return {
    ok: true,
    win: {
      ...makeEntry(win, 0, await sharedSeedOf({ game, period })),
      rank: entry && (await readRank(db, widestLeaderboard(game, entry), win)),
      name: win.name ?? ((isOperator && win.heldName) || undefined),
      country: win.country ?? ((isOperator && win.heldCountry) || undefined),
      ...(win.isHeld ? { held: true, doubted: true } : {}),
      game,
      date: period.kind === 'day' ? makeDate(period.day) : undefined,
      actions,
      times,
    },
  };
}

/** Any timing comes before server-timed, and then the world before a country. */
function widestLeaderboard(game: GameId, entry: ShownRow): Leaderboard {
  const timing = entry.inCountry & ANY_TIMING ? ANY_TIMING : SERVER_TIMED;
  const region = entry.inWorld & timing ? WORLD : entry.country;
  return { game, period: parsePeriod(entry.period), region, serverOnly: timing === SERVER_TIMED };
}

async function readRank(db: Connection, leaderboard: Leaderboard, win: EntryRow): Promise<number> {
  const { timeMs, wonAt, winId } = win;
  const values = { ...leaderboardValues(leaderboard), timeMs, wonAt, winId };
  const [[row]] = await runBatch<[[RankRow]]>(db, [rankPlace(leaderboard, '@winId')], values);
  return rankOf(row, timingOf(leaderboard));
}
