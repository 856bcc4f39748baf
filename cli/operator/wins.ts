import { quote } from '../../src/engine/quote.ts';
import { makeDate } from '../../src/protocol/periods.ts';
import { isWinId } from '../../src/protocol/win-ids.ts';
import { parseHomeContest } from '../../worker/database/leaderboards.ts';
import { type Change, type ChosenWin, makeBatch } from '../../worker/database/operator/changes.ts';
import type { Values } from '../../worker/database/parameters.ts';
import type { Row } from '../database.ts';
import { Failure, UsageError } from '../failure.ts';
import type { RunBatch } from './site.ts';

/** As many as fit in one of D1's statements. */
export const IDS_AT_ONCE = 1_500;

export const WIN_IDS_HELP = "A win's id ends its replay's address, which may be given instead.";

export function readWinIds(typed: string[]): string[] {
  if (typed.length === 0) throw new UsageError('Give the id of one win or more.');
  const ids = typed.map((text) => {
    const id = text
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

/** Gives the wins concerned as they were, and the rows of the change's `alsoRead`. */
export async function applyChange(
  run: RunBatch,
  change: Change,
  values: Values,
  isDryRun = false,
): Promise<[ChosenWin[], Row[]]> {
  const results = await run(makeBatch(change, isDryRun), values);
  return results.slice(isDryRun ? 0 : 1) as [ChosenWin[] & Row[], Row[]];
}

/** Changes all of these wins or, if `objectTo` or the database has an objection to one, none. */
export async function changeWins(
  run: RunBatch,
  change: Change,
  ids: string[],
  isDryRun = false,
  objectTo: (win: ChosenWin) => string | null = () => null,
): Promise<ChosenWin[]> {
  // Several batches are not one transaction, so they are all tried first.
  if (!isDryRun && ids.length > IDS_AT_ONCE) await changeWins(run, change, ids, true, objectTo);
  const changed: ChosenWin[] = [];
  for (let start = 0; start < ids.length; start += IDS_AT_ONCE) {
    const winIds = JSON.stringify(ids.slice(start, start + IDS_AT_ONCE));
    const [wins] = await applyChange(run, change, { winIds }, isDryRun);
    const objections = wins.flatMap(
      (win) => (win.contest ? objectTo(win) : `No win has the id ${win.winId}.`) ?? [],
    );
    if (objections.length > 0) throw new Failure(`${objections.join('\n')} Nothing was changed.`);
    changed.push(...wins);
  }
  return changed;
}

/** As "the golf win d3f… of 2026-12-25 by Ann". */
export function describeWin({ winId, contest, name }: ChosenWin): string {
  const { game, period } = parseHomeContest(contest ?? '');
  const date = period.kind === 'day' ? ` of ${makeDate(period.day)}` : '';
  return `the ${game} win ${winId}${date}${name ? ` by ${name}` : ''}`;
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}
