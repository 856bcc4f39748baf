import { parseArgs } from 'node:util';
import { FIND_BROKEN_CHALLENGES } from '../../worker/database/operator/challenges.ts';
import type { RunBatch } from '../../worker/database/operator/changes.ts';
import {
  FIND_WRONG_COUNTS,
  FIND_WRONG_ENTRIES,
  REBUILD_GAME,
} from '../../worker/database/operator/check.ts';
import type { Command } from '../command.ts';
import { Failure } from '../failure.ts';
import { CHANGE_HELP, CHANGE_OPTIONS, withSite } from '../operator/site.ts';

export const checkCommand: Command = {
  usage: '[--repair]',
  summary: 'Check the database, and that every table follows from the wins',
  details: [
    'Exits 1 if anything is wrong. It reads every row.',
    '',
    "  --repair    Make a faulty game's tables again from its wins",
    '',
    CHANGE_HELP,
  ].join('\n'),

  async run(args) {
    const { values: flags } = parseArgs({
      args,
      options: { ...CHANGE_OPTIONS, repair: { type: 'boolean' } },
    });
    await withSite(flags, async (run) => {
      await checkPages(run);
      const areChallengesWhole = await checkChallenges(run);
      const games = await findFaultyGames(run);
      const list = games.join(', ');
      if (games.length === 0) {
        const lead = areChallengesWhole ? 'The database is sound, and every' : 'Every';
        return console.log(`${lead} table follows from the wins.`);
      }
      console.log(`These games have tables that do not follow from the wins: ${list}.`);
      if (!flags.repair || flags['dry-run']) {
        process.exitCode = 1;
        return console.log(`${flags.repair ? 'It' : '"check --repair"'} would make them again.`);
      }
      for (const game of games) await run(REBUILD_GAME, { game });
      const left = await findFaultyGames(run);
      if (left.length > 0) throw new Failure(`The repair failed for ${left.join(', ')}.`);
      console.log('They have been made again, and now every table follows from the wins.');
    });
  },
};

async function checkPages(run: RunBatch): Promise<void> {
  const findings = (await run(['PRAGMA quick_check'])).flat().flatMap(Object.values);
  if (findings.join() === 'ok') return;
  throw new Failure(
    `The database is damaged, which no repair can mend. Restore a backup.\n${findings.join('\n')}`,
  );
}

/** A challenge follows from nothing else, so it cannot be made again. */
async function checkChallenges(run: RunBatch): Promise<boolean> {
  const ids = (await run([FIND_BROKEN_CHALLENGES])).flat().map(({ id }) => id);
  if (ids.length === 0) return true;
  process.exitCode = 1;
  console.log(`These challenges have lost a player, a run or a replay: ${ids.join(', ')}.`);
  console.log('No repair can mend them. Restore a backup, or let "prune" drop them in time.');
  return false;
}

async function findFaultyGames(run: RunBatch): Promise<string[]> {
  const rows = (await run([FIND_WRONG_ENTRIES, FIND_WRONG_COUNTS])).flat();
  return [...new Set(rows.map(({ game }) => String(game)))].sort();
}
