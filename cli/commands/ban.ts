import { nameKey, parseName, tidyName } from '../../src/protocol/names.ts';
import { BAN_NAME } from '../../worker/database/moderation.ts';
import type { Command } from '../command.ts';
import { UsageError } from '../failure.ts';
import { PLACE_HELP, PLACE_USAGE, parseModeration } from '../moderation.ts';

export const banCommand: Command = {
  usage: `<name> ${PLACE_USAGE}`,
  summary: "Take all of a name's wins off, and refuse the name",
  details: [
    'Every spelling that counts as the same name is banned with it, for good.',
    'So are the wins of each player who owns their rows under that name.',
    'A name that starts with a hyphen goes last, after "--".',
    '',
    PLACE_HELP,
  ].join('\n'),

  async run(args) {
    const { subject, run } = parseModeration(
      args,
      'ban takes one name. Quote it if it has spaces.',
    );
    const parsed = parseName(subject);
    const name = tidyName(subject);
    // Older rows may have a name that shows nothing.
    if (name === null || !(parsed.ok || parsed.problem === 'blank')) {
      throw new UsageError('That is not a name that a player could have.');
    }

    const [row] = await run(BAN_NAME, { nameKey: nameKey(name) });
    console.log(`Banned ${name}, with ${row?.wins} ${row?.wins === 1 ? 'win' : 'wins'}.`);
  },
};
