import { parseArgs } from 'node:util';
import { instantOf } from '../../src/protocol/periods.ts';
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
  summary: "Drop old wins that never had a name, and old weeks' and days' tables",
  details: [
    'It cannot be undone. Named wins and the all-time tables stay.',
    '',
    '  --days N    Keep what arrived or ended in the last N days',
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
    const before = Math.max(0, Date.now() - instantOf(Number(flags.days)));

    await withSite(flags, async (run) => {
      const [old] = (await run([COUNT_OLD], { before })).flat();
      const [wins, contests] = [Number(old?.wins), Number(old?.contests)];
      const batches = Math.max(1, wins / WINS_AT_ONCE, contests / CONTESTS_AT_ONCE);
      for (let done = 0; done < batches && !flags['dry-run']; done++) {
        await run(PRUNE_SOME, { before });
      }
      const what = `${count(wins, 'unnamed win')} and ${count(contests, 'weekly or daily table')}`;
      const when = new Date(before).toISOString();
      console.log(`${flags['dry-run'] ? 'Would drop' : 'Dropped'} ${what} from before ${when}.`);
    });
  },
};
