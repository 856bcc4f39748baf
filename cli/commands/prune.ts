import { parseArgs } from 'node:util';
import { instantOf } from '../../src/protocol/periods.ts';
import {
  CHALLENGES_AT_ONCE,
  COUNT_OLD_CHALLENGES,
  PRUNE_SOME_CHALLENGES,
} from '../../worker/database/operator/challenges.ts';
import type { RunBatch } from '../../worker/database/operator/changes.ts';
import {
  CONTESTS_AT_ONCE,
  COUNT_OLD,
  PRUNE_SOME,
  WINS_AT_ONCE,
} from '../../worker/database/operator/prune.ts';
import type { Command } from '../command.ts';
import { UsageError } from '../failure.ts';
import { CHANGE_HELP, CHANGE_OPTIONS, withSite } from '../operator/site.ts';
import { count } from '../operator/wins.ts';

export const pruneCommand: Command = {
  usage: '--days N',
  summary: "Drop old unnamed wins, challenges, and weeks' and days' tables",
  details: [
    'It cannot be undone. Wins that ever had a name and the all-time tables stay,',
    'and so does any challenge under 14 days old.',
    '',
    '  --days N    Keep what arrived, was made or ended in the last N days',
    '',
    CHANGE_HELP,
  ].join('\n'),

  async run(args) {
    const { values: flags } = parseArgs({
      args,
      options: { ...CHANGE_OPTIONS, days: { type: 'string', default: '' } },
    });
    if (!/^\d{1,5}$/.test(flags.days)) {
      throw new UsageError('prune takes --days N, a whole number of days to keep.');
    }
    const now = Date.now();
    const before = Math.max(0, now - instantOf(Number(flags.days)));

    await withSite(flags, async (run) => {
      const [old] = (await run([COUNT_OLD], { before })).flat();
      const [wins, contests] = [Number(old?.wins), Number(old?.contests)];
      const batches = Math.max(1, wins / WINS_AT_ONCE, contests / CONTESTS_AT_ONCE);
      for (let done = 0; done < batches && !flags['dry-run']; done++) {
        await run(PRUNE_SOME, { before });
      }
      const what = `${count(wins, 'unnamed win')} and ${count(contests, 'weekly or daily table')}`;
      const when = new Date(before).toISOString();
      const dropped = flags['dry-run'] ? 'Would drop' : 'Dropped';
      console.log(`${dropped} ${what} from before ${when}.`);
      const challenges = await pruneChallenges(run, { before, now }, flags['dry-run']);
      if (challenges > 0) console.log(`${dropped} ${count(challenges, 'challenge')} too.`);
    });
  },
};

async function pruneChallenges(
  run: RunBatch,
  instants: { before: number; now: number },
  isDryRun = false,
): Promise<number> {
  const [old] = (await run([COUNT_OLD_CHALLENGES], instants)).flat();
  const challenges = Number(old?.challenges);
  for (let done = 0; done < challenges && !isDryRun; done += CHALLENGES_AT_ONCE) {
    await run(PRUNE_SOME_CHALLENGES, instants);
  }
  return challenges;
}
