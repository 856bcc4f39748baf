/** What awaits the operator, as the page and `review` list it. */

import { GAME_IDS } from '../../src/engine/games.ts';
import type { ListedName, ListedWin, Reason } from '../../src/protocol/operator.ts';
import {
  dayOf,
  dayOnEarth,
  GRACE_MS,
  instantOf,
  makeDate,
  weekAround,
} from '../../src/protocol/periods.ts';
import {
  makePeriod,
  parseHomePeriod,
  parsePeriod,
  SERVER_TIMED,
} from '../database/leaderboards.ts';
import type { RunBatch } from '../database/operator/changes.ts';
import {
  type LeaderRow,
  type NameRow,
  READ_PASS_KEY,
  type SuspectRow,
} from '../database/operator/suspects.ts';
import { passOf } from '../database/replays.ts';
import { parseSettings, READ_SETTINGS, type Settings } from '../database/settings.ts';
import { doubtName } from '../doubt/name.ts';
import { unpackDoubts } from '../doubt/reasons.ts';

/** What a row needs to be listed. */
export interface Reading extends Settings {
  passKey: string;
  now: number;
}

/** Runs queries of `suspects.ts` in one batch, and gives their rows. */
export async function readLists<Lists extends unknown[]>(
  run: RunBatch,
  queries: string[],
  now: number,
): Promise<[Reading, ...Lists]> {
  const values = {
    games: JSON.stringify(GAME_IDS),
    periods: JSON.stringify(openPeriods(now)),
    midnight: instantOf(dayOf(now)),
  };
  const [settings = [], [key] = [], ...lists] = await run(
    [READ_SETTINGS, READ_PASS_KEY, ...queries],
    values,
  );
  const reading = { ...parseSettings(settings), passKey: String(key?.passKey), now };
  return [reading, ...(lists as Lists)];
}

/** All time, and the weeks and days whose tables may still take a win. */
function openPeriods(now: number): string[] {
  const periods = new Set(['']);
  for (let day = dayOf(now) + 1; dayOnEarth(day).endsAt >= now - GRACE_MS; day--) {
    periods.add(makePeriod({ kind: 'week', ...weekAround(instantOf(day)) }));
    periods.add(makePeriod({ kind: 'day', day }));
  }
  return [...periods];
}

/** With the reasons that need no look at its replay, but without the address of that. */
export function describeWin(row: SuspectRow, { words }: Reading): Omit<ListedWin, 'replay'> {
  const { winId, game, timeMs, name, heldName, timeReports, nameReports } = row;
  const period = parseHomePeriod(row.period);
  const isUnassessed = !!row.isUnassessed && !row.approved;
  const reasons = new Set<Reason>(unpackDoubts(row.doubts));
  if (timeReports) reasons.add('reported-time');
  if (nameReports) reasons.add('reported-name');
  for (const doubt of isUnassessed && name ? doubtName(name, words) : []) reasons.add(doubt);
  return {
    ...{ winId, game, name: heldName ?? name, timeMs, reasons: [...reasons] },
    date: period.kind === 'day' ? makeDate(period.day) : undefined,
    playerId: row.playerId ?? undefined,
    held: heldName !== null,
    shownAs: heldName !== null && name !== null ? name : undefined,
    reports: (timeReports ?? 0) + (nameReports ?? 0),
    isUnassessed,
    heldAt: heldName === null ? undefined : row.namedAt,
  };
}

/** A replay that is shut to others gets a pass. */
export async function listWin(row: SuspectRow | LeaderRow, reading: Reading): Promise<ListedWin> {
  const period = parseHomePeriod(row.period);
  const isDayOpen = period.kind === 'day' && reading.now < dayOnEarth(period.day).endsAt;
  const isShut = isDayOpen || !row.isOnTable;
  const query = isShut ? `?pass=${await passOf(reading.passKey, row.winId)}` : '';
  const place = 'rank' in row ? placeOf(row) : undefined;
  return { ...describeWin(row, reading), replay: `/replay/${row.winId}${query}`, place };
}

function placeOf({ rank, rankPeriod, rankTiming }: LeaderRow): ListedWin['place'] {
  return { rank, period: parsePeriod(rankPeriod).kind, isServerOnly: rankTiming === SERVER_TIMED };
}

/** With holding off, a doubted name shows, and only a rename that was held before still waits. */
export function listName(row: NameRow, holds: boolean): ListedName {
  const { playerId, name, heldName, doubts, namedAt } = row;
  const held = holds || heldName !== null;
  return {
    ...{ playerId, name: heldName ?? name, reasons: unpackDoubts(doubts), held },
    shownAs: heldName === null ? undefined : name,
    heldAt: (held && namedAt) || undefined,
  };
}
