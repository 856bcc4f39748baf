/**
 * The operator's removals and bans, a line of JSON each, in a file beside the database and not in it.
 * A restored database has lost the latest of them, and `repeat` makes them again from here. Those of
 * the operator's page are in the database, until `repeat` copies them here.
 */

import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { isWinId } from '../../src/protocol/win-ids.ts';
import type { RunBatch } from '../../worker/database/operator/changes.ts';
import { READ_DECISIONS } from '../../worker/database/operator/decisions.ts';
import { Failure, reasonFor } from '../failure.ts';
import { readWorkerSetup } from '../worker-setup.ts';
import type { ChangeFlags } from './site.ts';

export const DECISIONS_FILE = 'decisions.jsonl';

const common = {
  at: v.pipe(v.string(), v.isoTimestamp()),
  winIds: v.array(v.pipe(v.string(), v.check(isWinId))),
};

const DecisionSchema = v.variant('did', [
  v.object({ ...common, did: v.picklist(['remove', 'forget', 'restore']) }),
  v.object({ ...common, did: v.picklist(['ban', 'unban']), ban: v.string() }),
]);

const LineSchema = v.pipe(v.string(), v.parseJson(), DecisionSchema);

export type Decision = v.InferOutput<typeof DecisionSchema>;

type Undated<Each> = Each extends Decision ? Omit<Each, 'at'> : never;

/** A deployed site's is kept by the Worker's name, since a restore may give the database another. */
export function decisionsFileOf({ data }: ChangeFlags): string {
  const folder = data ?? join(homedir(), '.solitaire-th', readWorkerSetup().remote.workerName);
  return join(folder, DECISIONS_FILE);
}

export function recordDecision(flags: ChangeFlags, decision: Undated<Decision>): void {
  if (flags['dry-run']) return;
  appendDecisions(decisionsFileOf(flags), [{ at: new Date().toISOString(), ...decision }]);
}

export function appendDecisions(file: string, decisions: Decision[]): void {
  const lines = decisions.map((decision) => `${JSON.stringify(decision)}\n`);
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    appendFileSync(file, lines.join(''), { mode: 0o600 });
  } catch (error) {
    throw new Failure(
      `The change is made, but "repeat" will not know of it. Cannot write ${file}: ${reasonFor(error)}.`,
    );
  }
}

export function readDecisions(file: string): Decision[] {
  let text: string;
  try {
    text = new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    throw new Failure(`Cannot read ${file}: ${reasonFor(error)}.`);
  }
  return text.split('\n').flatMap((line, index) => {
    if (line.trim() === '') return [];
    const parsed = v.safeParse(LineSchema, line);
    if (parsed.success) return parsed.output;
    throw new Failure(`Line ${index + 1} of ${file} is no decision. Mend it or delete it.`);
  });
}

export async function readPagesDecisions(run: RunBatch): Promise<Decision[]> {
  return (await run([READ_DECISIONS])).flat().map(({ line }) => v.parse(LineSchema, line));
}

/** Where the decisions leave each win and each ban. A ban that stands has the wins that it took. */
export function outcomeOf(decisions: Decision[]): {
  wins: Map<string, 'remove' | 'forget' | 'restore'>;
  bans: Map<string, string[] | 'lifted'>;
} {
  const outcome: ReturnType<typeof outcomeOf> = { wins: new Map(), bans: new Map() };
  for (const decision of decisions.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at))) {
    if ('ban' in decision) {
      const before = outcome.bans.get(decision.ban);
      const taken = [...(Array.isArray(before) ? before : []), ...decision.winIds];
      outcome.bans.set(decision.ban, decision.did === 'ban' ? taken : 'lifted');
      continue;
    }
    for (const winId of decision.winIds) {
      const staysForgotten = decision.did === 'remove' && outcome.wins.get(winId) === 'forget';
      if (!staysForgotten) outcome.wins.set(winId, decision.did);
    }
  }
  return outcome;
}
