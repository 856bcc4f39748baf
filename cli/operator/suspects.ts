import { rulesOf } from '../../src/engine/compile.ts';
import type { GameId } from '../../src/engine/games.ts';
import { dayOnEarth, GRACE_MS, makeDate } from '../../src/protocol/periods.ts';
import { sharedSeedOf } from '../../worker/database/entry-rows.ts';
import { parseHomePeriod } from '../../worker/database/leaderboards.ts';
import {
  READ_LATEST,
  READ_LEADERS,
  READ_PASS_KEY,
  READ_REPLAYS,
  READ_SUSPECTS,
  type SuspectRow,
} from '../../worker/database/operator/suspects.ts';
import { parseReplay, passOf } from '../../worker/database/replays.ts';
import { parseSettings, READ_SETTINGS, type Settings } from '../../worker/database/settings.ts';
import { doubtName } from '../../worker/doubt/name.ts';
import { doubtPlay } from '../../worker/doubt/play.ts';
import { type Doubt, unpackDoubts } from '../../worker/doubt/reasons.ts';
import type { RunBatch } from './site.ts';
import { SAME_LINE, shareOnSolverLine } from './solver-line.ts';
import { IDS_AT_ONCE } from './wins.ts';

export type Reason = Doubt | 'solver-line' | 'reported-time' | 'reported-name';

/** A line of `review --json`. */
export interface Suspect {
  winId: string;
  game: GameId;
  /** The held name, if there is one. */
  name: string | null;
  timeMs: number;
  reasons: Reason[];
  date?: string;
  playerId?: string;
  /** The win, or its new name, is on no table until it is approved. */
  held: boolean;
  /** The name that the tables show while a new one is held. */
  shownAs?: string;
  reports: number;
  replay: string;
}

const SUSPICION: Record<Reason, number> = {
  'solver-line': 5,
  'copied-replay': 5,
  'machine-rhythm': 4,
  'under-floor': 4,
  'offensive-name': 3,
  'link-in-name': 3,
  'flood-of-names': 2,
  'staff-name': 2,
  'look-alike-name': 1.5,
  'reported-time': 1,
  'reported-name': 1,
};

/** Most suspect first. `uncompared` wins are those that the solver had no time for. */
export async function findSuspects(
  run: RunBatch,
  solverMs: number,
): Promise<{ suspects: Suspect[]; uncompared: number }> {
  const since = Date.now() - GRACE_MS;
  const [settingRows = [], [keyRow] = [], ...lists] = await run(
    [READ_SETTINGS, READ_PASS_KEY, READ_LEADERS, READ_SUSPECTS, READ_LATEST],
    { since },
  );
  const settings = parseSettings(settingRows);
  const all = (lists as unknown as SuspectRow[][]).flat();
  // The solver takes them in this order, so a flood does not keep it from the first places.
  const rows = [...new Map(all.map((row) => [row.winId, row])).values()];
  const winIds = JSON.stringify(rows.slice(0, IDS_AT_ONCE).map(({ winId }) => winId));
  const packed = (await run([READ_REPLAYS], { winIds })).flat();
  const replays = new Map(packed.map(({ winId, replay }) => [winId, String(replay)]));

  const deadline = performance.now() + solverMs;
  const suspects: Suspect[] = [];
  let uncompared = 0;
  for (const row of rows) {
    const reasons = storedReasons(row);
    if (!row.approved) {
      const found = await lookCloser(row, replays.get(row.winId), settings, deadline);
      reasons.push(...found.reasons);
      if (!found.isCompared) uncompared++;
    }
    if (reasons.length === 0) continue;
    suspects.push(await describe(row, [...new Set(reasons)], String(keyRow?.passKey)));
  }
  const isWorse = (a: Suspect, b: Suspect) => suspicion(b) - suspicion(a) || a.timeMs - b.timeMs;
  return { suspects: suspects.sort(isWorse), uncompared };
}

function storedReasons({ doubts, timeReports, nameReports }: SuspectRow): Reason[] {
  const reasons: Reason[] = unpackDoubts(doubts);
  if (timeReports) reasons.push('reported-time');
  if (nameReports) reasons.push('reported-name');
  return reasons;
}

/** Runs the solver, and the Worker's checks on a win that was stored before it had them. */
async function lookCloser(
  row: SuspectRow,
  packed: string | undefined,
  { floors, words }: Settings,
  deadline: number,
): Promise<{ reasons: Reason[]; isCompared: boolean }> {
  const reasons: Reason[] = row.isUnassessed && row.name ? doubtName(row.name, words) : [];
  if (!packed) return { reasons, isCompared: false };
  const { game, winId } = row;
  const rules = rulesOf(game);
  const log = await parseReplay(packed);
  const seed = (await sharedSeedOf({ game, period: parseHomePeriod(row.period) })) ?? winId;
  if (row.isUnassessed) reasons.push(...doubtPlay(rules, log, floors));

  const shouldStop = (): boolean => performance.now() >= deadline;
  const share = shouldStop() ? null : shareOnSolverLine(rules, seed, log.actions, shouldStop);
  if (share !== null && share >= SAME_LINE) reasons.push('solver-line');
  return { reasons, isCompared: share !== null || !shouldStop() };
}

async function describe(row: SuspectRow, reasons: Reason[], passKey: string): Promise<Suspect> {
  const { winId, game, timeMs, name, heldName } = row;
  const period = parseHomePeriod(row.period);
  const isDayOpen = period.kind === 'day' && Date.now() < dayOnEarth(period.day).endsAt;
  const needsPass = isDayOpen || !row.isOnTable;
  return {
    winId,
    game,
    name: heldName ?? name,
    timeMs,
    reasons,
    date: period.kind === 'day' ? makeDate(period.day) : undefined,
    playerId: row.playerId ?? undefined,
    held: heldName !== null,
    shownAs: heldName !== null && name !== null ? name : undefined,
    reports: (row.timeReports ?? 0) + (row.nameReports ?? 0),
    replay: `/replay/${winId}${needsPass ? `?pass=${await passOf(passKey, winId)}` : ''}`,
  };
}

/** Anyone can send many reports, so they count for little. */
function suspicion({ reasons, reports }: Suspect): number {
  const forReports = reports / (reports + 5);
  return reasons.reduce((sum, reason) => sum + SUSPICION[reason], forReports);
}
