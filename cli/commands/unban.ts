import { applyChange } from '../../worker/database/operator/changes.ts';
import { FIND_BAN, UNBAN } from '../../worker/database/operator/removals.ts';
import type { Command } from '../command.ts';
import { BAN_USAGE, readBan } from '../operator/bans.ts';
import { recordDecision } from '../operator/decisions.ts';
import { CHANGE_HELP, withSite } from '../operator/site.ts';
import { count } from '../operator/wins.ts';

export const unbanCommand: Command = {
  usage: BAN_USAGE,
  summary: 'Lift a ban, and put back the wins that it took',
  details: [
    'A win that was also removed, or that another ban covers, stays off.',
    '',
    CHANGE_HELP,
  ].join('\n'),

  async run(args) {
    const { flags, ban, label } = readBan('unban', args);
    const lifted = await withSite(flags, async (run) => {
      const isBanned = (await run([FIND_BAN], { ban })).flat().length > 0;
      return isBanned && applyChange(run, UNBAN, { ban }, flags['dry-run']);
    });
    // Also if there is none, which may be only because a restore has lost it.
    recordDecision(flags, { did: 'unban', ban, winIds: [] });
    if (!lifted) return console.log(`There is no ban on ${label}. Nothing was changed.`);

    const [wins, removed] = lifted;
    const done = flags['dry-run'] ? 'Would unban' : 'Unbanned';
    console.log(`${done} ${label}. The ban had taken ${count(wins.length, 'win')}.`);
    if (removed.length === 0) return;
    console.log('These were removed, or banned by the first release. They need restore:');
    console.log(removed.map(({ winId }) => winId).join('\n'));
  },
};
