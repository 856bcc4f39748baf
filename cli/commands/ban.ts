import { applyChange, idsOf } from '../../worker/database/operator/changes.ts';
import { BAN, FIND_PLAYER } from '../../worker/database/operator/removals.ts';
import type { Command } from '../command.ts';
import { Failure } from '../failure.ts';
import { BAN_USAGE, readBan } from '../operator/bans.ts';
import { recordDecision } from '../operator/decisions.ts';
import { CHANGE_HELP, withSite } from '../operator/site.ts';
import { count } from '../operator/wins.ts';

export const banCommand: Command = {
  usage: BAN_USAGE,
  summary: "Take a name's or a player's wins off, and refuse more",
  details: [
    'A name is banned in every spelling, whoever uses it. One that starts with a hyphen goes last,',
    'after "--". A player is banned under any name, and their namesakes are not. See also unban.',
    '',
    CHANGE_HELP,
  ].join('\n'),

  async run(args) {
    const { flags, ban, label, playerId } = readBan('ban', args);
    const [wins, renames] = await withSite(flags, async (run) => {
      if (playerId && (await run([FIND_PLAYER], { playerId })).flat().length === 0) {
        throw new Failure(`No player has the id ${playerId}.`);
      }
      return applyChange(run, BAN, { ban }, flags['dry-run']);
    });
    recordDecision(flags, { did: 'ban', ban, winIds: idsOf(wins) });
    const done = flags['dry-run'] ? 'Would ban' : 'Banned';
    console.log(`${done} ${label}, with ${count(wins.length, 'win')}.`);
    if (renames.length > 0) console.log(`That turns down ${count(renames.length, 'held rename')}.`);
  },
};
