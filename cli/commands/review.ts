import { parseArgs } from 'node:util';
import { quote } from '../../src/engine/quote.ts';
import {
  type ListedName,
  REASONS,
  type Reason,
  type Suspect,
} from '../../src/protocol/operator.ts';
import type { Command } from '../command.ts';
import { UsageError } from '../failure.ts';
import { SITE_HELP, SITE_OPTIONS, withSite } from '../operator/site.ts';
import { count } from '../operator/wins.ts';

const DEFAULT_MS = '8000';

export const reviewCommand: Command = {
  usage: '[--json]',
  summary: 'List held, doubted and reported wins, most suspect first',
  details: [
    "It also compares the first places, those wins and the latest ones with the solver's line.",
    'Without --json it ends with the doubted names of players who have no win.',
    '',
    '  --json      Print a line each: { winId, game, name, timeMs, reasons, held, replay, ... }',
    "  --site URL  The site's address, to put before each replay's",
    `  --ms N      The milliseconds that the solver may take in all (default ${DEFAULT_MS})`,
    '',
    SITE_HELP,
  ].join('\n'),

  async run(args) {
    const { values: flags } = parseArgs({
      args,
      options: {
        ...SITE_OPTIONS,
        json: { type: 'boolean' },
        site: { type: 'string', default: '' },
        ms: { type: 'string', default: DEFAULT_MS },
      },
    });
    if (!/^\d+$/.test(flags.ms)) {
      throw new UsageError(`--ms takes a whole number, not ${quote(flags.ms)}.`);
    }
    // Loaded late, so that the other commands do not wait for the word lists.
    const { findSuspects } = await import('../operator/suspects.ts');
    const { suspects, names, uncompared } = await withSite(flags, (run) =>
      findSuspects(run, Number(flags.ms)),
    );

    for (const each of suspects) {
      const suspect = { ...each, replay: flags.site.replace(/\/+$/, '') + each.replay };
      console.log(flags.json ? JSON.stringify(suspect) : describe(suspect));
    }
    if (!flags.json) {
      for (const name of names) console.log(describeName(name));
      const andNames = names.length > 0 ? ` and ${count(names.length, 'name')}` : '';
      console.log(`${count(suspects.length, 'win')}${andNames} to review.`);
    }
    if (uncompared > 0) {
      console.error(`The solver had no time for ${count(uncompared, 'win')}. --ms gives it more.`);
    }
  },
};

function explain(reasons: Reason[]): string {
  return reasons.map((reason) => REASONS[reason].means).join('; ');
}

function describeName({ playerId, name, shownAs, reasons }: ListedName): string {
  const rename = shownAs ? `  RENAME HELD, from ${quote(shownAs)}` : '';
  return `player ${playerId}  ${quote(name)}${rename}\n  ${explain(reasons)}; they have no win\n`;
}

function describe(suspect: Suspect): string {
  const { winId, game, date, timeMs, name, playerId, shownAs, held, reasons, reports } = suspect;
  const heading = [
    winId,
    date ? `${game} of ${date}` : game,
    `${(timeMs / 1_000).toFixed(1)} s`,
    name === null ? 'no name yet' : quote(name),
    playerId && `player ${playerId}`,
    held && (shownAs ? `RENAME HELD, shown as ${quote(shownAs)}` : 'HELD'),
  ];
  const meanings = explain(reasons);
  const why = reports > 1 ? `${meanings} (${reports} reports)` : meanings;
  return `${heading.filter(Boolean).join('  ')}\n  ${why}\n  ${suspect.replay}\n`;
}
