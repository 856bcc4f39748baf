import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { FORGOTTEN, REMOVED } from '../../worker/database/bans.ts';
import type { Change } from '../../worker/database/operator/changes.ts';
import { applyChange, type RunBatch } from '../../worker/database/operator/changes.ts';
import {
  BAN,
  forgetting,
  REMOVE,
  RESTORE,
  UNBAN,
} from '../../worker/database/operator/removals.ts';
import { SIGN_ALL_OUT } from '../../worker/database/operator/tokens.ts';
import type { Command } from '../command.ts';
import { Failure, reasonFor, UsageError } from '../failure.ts';
import {
  appendDecisions,
  DECISIONS_FILE,
  type Decision,
  decisionsFileOf,
  outcomeOf,
  readDecisions,
  readPagesDecisions,
} from '../operator/decisions.ts';
import { CHANGE_HELP, CHANGE_OPTIONS, withSite } from '../operator/site.ts';
import { count, listsOf } from '../operator/wins.ts';

export const repeatCommand: Command = {
  usage: '[FROM]',
  summary: 'Make your removals and bans again, after a restore',
  details: [
    `Each removal, ban and undoing of one is noted in ${DECISIONS_FILE}: in the data folder, or for`,
    '--remote under ~/.solitaire-th. This repeats those of the site, and those in FROM, which is such a',
    'file or the folder that was served before. A removed win that has yet to come back is kept out.',
    '',
    "The operator's page notes its decisions in the database, and this copies them to the file. So run",
    'it before you restore a deployed site, as well as after. It signs every browser out of that page.',
    '',
    CHANGE_HELP,
  ].join('\n'),

  async run(args) {
    const { values: flags, positionals } = parseArgs({
      args,
      options: CHANGE_OPTIONS,
      allowPositionals: true,
    });
    const [from, ...extra] = positionals;
    if (extra.length > 0) throw new UsageError('repeat takes one file or folder, or nothing.');

    // First, since a restored database may know a browser that has since been signed out.
    if (!flags['dry-run']) await withSite(flags, (run) => run(SIGN_ALL_OUT, { now: Date.now() }));
    const given = from ? await readFrom(from) : [];
    const { wins, bans } = await withSite(flags, async (run) => {
      const file = decisionsFileOf(flags);
      const ofPage = await readPagesDecisions(run);
      if (!from && !existsSync(file) && ofPage.length === 0) {
        throw new Failure(`There is no ${file}. Name the folder or file that has your decisions.`);
      }
      const own = existsSync(file) ? readDecisions(file) : [];
      // Each counts once, wherever it was found.
      const all = new Map(
        [...own, ...ofPage, ...given].map((each) => [JSON.stringify(each), each]),
      );
      const outcome = outcomeOf([...all.values()]);
      if (flags['dry-run']) return outcome;
      await repeat(run, outcome);
      for (const each of own) all.delete(JSON.stringify(each));
      appendDecisions(file, [...all.values()]);
      return outcome;
    });

    const removals = [...wins.values()].filter((did) => did !== 'restore').length;
    const standing = [...bans.values()].filter((taken) => taken !== 'lifted').length;
    const undone = wins.size - removals + bans.size - standing;
    console.log(
      `${flags['dry-run'] ? 'Would repeat' : 'Repeated'} ${count(removals, 'removal')} and ` +
        `${count(standing, 'ban')}, and the undoing of ${count(undone, 'other')}.`,
    );
  },
};

/** A folder that is being replaced may well have a damaged database. Its file still counts. */
async function readFrom(path: string): Promise<Decision[]> {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return readDecisions(path);
  const file = join(path, DECISIONS_FILE);
  const ofPage = await withSite({ data: path }, readPagesDecisions).catch((error) => {
    console.error(
      `Warning: What was decided on the operator's page is left out. ${reasonFor(error)}`,
    );
    return null;
  });
  return [...(ofPage && !existsSync(file) ? [] : readDecisions(file)), ...(ofPage ?? [])];
}

async function repeat(run: RunBatch, { wins, bans }: ReturnType<typeof outcomeOf>): Promise<void> {
  // A win that came after the backup is unknown until its device sends it again.
  async function change(what: Change, ids: string[], cause: string | null = null): Promise<void> {
    for (const winIds of listsOf(ids)) {
      await applyChange(run, { ...what, isUnfit: undefined }, { winIds, cause });
    }
  }
  const idsThat = (did: string): string[] => [...wins.keys()].filter((id) => wins.get(id) === did);

  for (const [ban, taken] of bans) {
    await applyChange(run, taken === 'lifted' ? UNBAN : BAN, { ban });
    if (taken !== 'lifted') await change(REMOVE, taken, ban);
  }
  await change(RESTORE, idsThat('restore'));
  await change(REMOVE, idsThat('remove'), REMOVED);
  await change(forgetting(REMOVE), idsThat('forget'), FORGOTTEN);
}
