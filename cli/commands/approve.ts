import { parseArgs } from 'node:util';
import { quote } from '../../src/engine/quote.ts';
import { APPROVE, APPROVE_PLAYER } from '../../worker/database/operator/approval.ts';
import { applyChange, type ChosenWin } from '../../worker/database/operator/changes.ts';
import type { Command } from '../command.ts';
import { Failure, UsageError } from '../failure.ts';
import { readPlayerId } from '../operator/bans.ts';
import { CHANGE_HELP, CHANGE_OPTIONS, type ChangeFlags, withSite } from '../operator/site.ts';
import { changeWins, describeWin, readWinIds, WIN_IDS_HELP } from '../operator/wins.ts';

export const approveCommand: Command = {
  usage: '<winId>... | --player ID',
  summary: 'Clear the doubts and reports on wins, and rank them',
  details: [
    WIN_IDS_HELP,
    "A held rename takes effect, and the name is not doubted again on its owner's later wins.",
    '--player approves that name alone, for a player who has no win.',
    '',
    CHANGE_HELP,
  ].join('\n'),

  async run(args) {
    const { values: flags, positionals } = parseArgs({
      args,
      options: { ...CHANGE_OPTIONS, player: { type: 'string' } },
      allowPositionals: true,
    });
    if (flags.player !== undefined) {
      if (positionals.length > 0) throw new UsageError("approve takes wins' ids, or --player ID.");
      return approvePlayer(flags, readPlayerId(flags.player));
    }
    const ids = readWinIds(positionals);
    const isDryRun = flags['dry-run'];
    const [wins] = await withSite(flags, (run) =>
      changeWins(run, APPROVE, ids, { isDryRun, objectTo }),
    );
    const done = isDryRun ? 'Would approve' : 'Approved';
    for (const win of wins) {
      // The player may have asked for it since the review, so it is said aloud.
      const isRenamed = win.newName !== null && win.newName !== win.name;
      const rename = isRenamed ? `, AND THE NEW NAME ${quote(win.newName ?? '')}` : '';
      console.log(`${done} ${describeWin(win)}${rename}.`);
    }
  },
};

async function approvePlayer(flags: ChangeFlags, playerId: string): Promise<void> {
  const isDryRun = flags['dry-run'];
  const [, [player]] = await withSite(flags, (run) =>
    applyChange(run, APPROVE_PLAYER, { playerId }, isDryRun),
  );
  if (!player) throw new Failure(`The player ${playerId} is unknown, erased or banned.`);
  const done = isDryRun ? 'Would approve' : 'Approved';
  console.log(`${done} the name ${quote(String(player.name))} of the player ${playerId}.`);
}

function objectTo({ winId, isOff, isBanned }: ChosenWin): string | null {
  if (!isOff) return null;
  return `The win ${winId} is off the tables, and needs ${isBanned ? 'unban' : 'restore'} first.`;
}
