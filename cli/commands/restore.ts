import { parseArgs } from 'node:util';
import { RESTORE } from '../../worker/database/operator/removals.ts';
import type { Command } from '../command.ts';
import { recordDecision } from '../operator/decisions.ts';
import { CHANGE_HELP, CHANGE_OPTIONS, withSite } from '../operator/site.ts';
import { changeWins, describeWin, readWinIds, WIN_IDS_HELP } from '../operator/wins.ts';

export const restoreCommand: Command = {
  usage: '<winId>...',
  summary: 'Put back wins that were removed',
  details: [WIN_IDS_HELP, 'A win that a ban covers waits for unban.', '', CHANGE_HELP].join('\n'),

  async run(args) {
    const { values: flags, positionals } = parseArgs({
      args,
      options: CHANGE_OPTIONS,
      allowPositionals: true,
    });
    const ids = readWinIds(positionals);
    const isDryRun = flags['dry-run'];
    const [wins] = await withSite(flags, (run) => changeWins(run, RESTORE, ids, { isDryRun }));
    recordDecision(flags, { did: 'restore', winIds: ids });
    const done = isDryRun ? 'Would restore' : 'Restored';
    for (const win of wins) {
      const described = describeWin(win);
      if (!win.isOff) console.log(`Left ${described} as it is: it was not removed.`);
      else if (win.isBanned) console.log(`A ban still covers ${described}. It returns with unban.`);
      else console.log(`${done} ${described}.`);
    }
  },
};
