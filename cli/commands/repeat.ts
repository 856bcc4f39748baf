import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { FORGOTTEN, REMOVED } from '../../worker/database/bans.ts';
import type { Change } from '../../worker/database/operator/changes.ts';
import {
  BAN,
  forgetting,
  REMOVE,
  RESTORE,
  UNBAN,
} from '../../worker/database/operator/removals.ts';
import type { Command } from '../command.ts';
import { Failure, UsageError } from '../failure.ts';
import {
  appendDecisions,
  DECISIONS_FILE,
  type Decision,
  decisionsFileOf,
  outcomeOf,
  readDecisions,
} from '../operator/decisions.ts';
import { CHANGE_HELP, CHANGE_OPTIONS, type RunBatch, withSite } from '../operator/site.ts';
import { applyChange, count, listsOf } from '../operator/wins.ts';

export const repeatCommand: Command = {
  usage: '[FROM]',
  summary: 'Make your removals and bans again, after a restore',
  details: [
    `Each removal, ban and undoing of one is noted in ${DECISIONS_FILE}: in the data folder, or for`,
    '--remote under ~/.solitaire-th. This repeats those of the site, and those in FROM, which is such a',
    'file or the folder that was served before. A removed win that has yet to come back is kept out.',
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

    const { wins, bans } = await withSite(flags, async (run) => {
      const file = decisionsFileOf(flags);
      if (!from && !existsSync(file)) {
        throw new Failure(`There is no ${file}. Name the folder or file that has your decisions.`);
      }
      const own = existsSync(file) ? readDecisions(file) : [];
      const known = new Set(own.map((each) => JSON.stringify(each)));
      const added = (from ? readFrom(from) : []).filter((each) => !known.has(JSON.stringify(each)));
      const outcome = outcomeOf([...own, ...added]);
      if (flags['dry-run']) return outcome;
      await repeat(run, outcome);
      appendDecisions(file, added);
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

function readFrom(path: string): Decision[] {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  return readDecisions(isFolder ? join(path, DECISIONS_FILE) : path);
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
