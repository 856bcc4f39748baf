import { parseArgs } from 'node:util';
import { quote } from '../../src/engine/quote.ts';
import { dropInvisible } from '../../src/protocol/invisible.ts';
import { nameKey, parseName } from '../../src/protocol/names.ts';
import { PATCH_SETTING, parseSettings, READ_SETTINGS } from '../../worker/database/settings.ts';
import type { Command } from '../command.ts';
import { UsageError } from '../failure.ts';
import { CHANGE_HELP, CHANGE_OPTIONS, withSite } from '../operator/site.ts';

export const wordsCommand: Command = {
  usage: '[add | remove <word>...]',
  summary: 'List or change your own words, for which a name is doubted',
  details: [
    'They join the built-in lists, for the names that arrive from now on. A word of under five',
    'Latin letters must stand alone in a name. Any other counts inside a word too.',
    '',
    CHANGE_HELP,
  ].join('\n'),

  async run(args) {
    const { values: flags, positionals } = parseArgs({
      args,
      options: CHANGE_OPTIONS,
      allowPositionals: true,
    });
    const [verb, ...typed] = positionals;
    if (verb !== undefined && (!['add', 'remove'].includes(verb) || typed.length === 0)) {
      throw new UsageError('words takes "add" or "remove" and some words, or nothing.');
    }
    const words = typed.map(readWord);
    const patch = JSON.stringify(
      Object.fromEntries(words.map((word) => [word, verb === 'add' ? true : null])),
    );
    const batch = verb && !flags['dry-run'] ? [READ_SETTINGS, PATCH_SETTING] : [READ_SETTINGS];
    const [rows = []] = await withSite(flags, (run) => run(batch, { name: 'words', patch }));
    const before = parseSettings(rows).words;
    if (!verb) return console.log(before.join('\n') || 'You have added no words.');

    const done = flags['dry-run'] ? `Would ${verb}` : verb === 'add' ? 'Added' : 'Removed';
    for (const word of words) {
      const isListed = before.includes(word);
      if (isListed !== (verb === 'add')) console.log(`${done} ${quote(word)}.`);
      else console.log(`${quote(word)} is ${isListed ? 'already' : 'not'} one of your words.`);
    }
  },
};

function readWord(typed: string): string {
  const word = dropInvisible(typed);
  if (parseName(word).ok) return nameKey(word);
  throw new UsageError(`${quote(typed)} is not a word that a name could hold.`);
}
