import { quote } from '../../src/engine/quote.ts';
import { dropInvisible } from '../../src/protocol/invisible.ts';
import { makeDate } from '../../src/protocol/periods.ts';
import { isWinId } from '../../src/protocol/win-ids.ts';
import { parseHomePeriod } from '../../worker/database/leaderboards.ts';
import {
  applyChange,
  type Change,
  type ChosenWin,
  type RunBatch,
} from '../../worker/database/operator/changes.ts';
import type { Values } from '../../worker/database/parameters.ts';
import type { Row } from '../database.ts';
import { Failure, UsageError } from '../failure.ts';

/** As many as fit in one of D1's statements. */
export const IDS_AT_ONCE = 1_500;

export const WIN_IDS_HELP = "A win's id ends its replay's address, which may be given instead.";

export function readWinIds(typed: string[]): string[] {
  if (typed.length === 0) throw new UsageError('Give the id of one win or more.');
  const ids = typed.map((text) => {
    const id = dropInvisible(text)
      .trim()
      .toLowerCase()
      .replace(/^.*\/replay\/|\?.*$/g, '');
    if (isWinId(id)) return id;
    throw new UsageError(
      `${quote(text)} is no win's id: 32 hex digits, or "d" and 32 for a daily win.`,
    );
  });
  return [...new Set(ids)];
}

interface ChangeOptions {
  values?: Values;
  isDryRun?: boolean;
  objectTo?(win: ChosenWin): string | null;
}

/** Changes all of these wins or, if `objectTo` or the database has an objection to one, none. */
export async function changeWins(
  run: RunBatch,
  change: Change,
  ids: string[],
  options: ChangeOptions,
): Promise<[ChosenWin[], Row[]]> {
  const { values, isDryRun, objectTo } = options;
  // Several batches are not one transaction, so they are all tried first.
  if (!isDryRun && ids.length > IDS_AT_ONCE) {
    await changeWins(run, change, ids, { ...options, isDryRun: true });
  }
  const changed: ChosenWin[] = [];
  const alsoRead: Row[] = [];
  for (const winIds of listsOf(ids)) {
    const [wins, rows] = await applyChange(run, change, { ...values, winIds }, isDryRun);
    const objections = wins.flatMap(
      (win) => (win.game ? objectTo?.(win) : `No win has the id ${win.winId}.`) ?? [],
    );
    if (objections.length > 0) throw new Failure(`${objections.join('\n')} Nothing was changed.`);
    changed.push(...wins);
    alsoRead.push(...rows);
  }
  return [changed, alsoRead];
}

/** As JSON arrays, each short enough for one batch. */
export function listsOf(ids: string[]): string[] {
  return Array.from({ length: Math.ceil(ids.length / IDS_AT_ONCE) }, (_, nth) =>
    JSON.stringify(ids.slice(nth * IDS_AT_ONCE, (nth + 1) * IDS_AT_ONCE)),
  );
}

/** As "the golf win d3f… of 2026-12-25 by Ann". */
export function describeWin({ winId, game, name, ...win }: ChosenWin): string {
  const period = parseHomePeriod(win.period);
  const date = period.kind === 'day' ? ` of ${makeDate(period.day)}` : '';
  return `the ${game} win ${winId}${date}${name ? ` by ${name}` : ''}`;
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}
