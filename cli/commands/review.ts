import { parseArgs } from 'node:util';
import { quote } from '../../src/engine/quote.ts';
import type { Command } from '../command.ts';
import { UsageError } from '../failure.ts';
import { SITE_HELP, SITE_OPTIONS, withSite } from '../operator/site.ts';
import type { Reason, Suspect } from '../operator/suspects.ts';
import { count } from '../operator/wins.ts';

const DEFAULT_MS = '8000';

const MEANINGS: Record<Reason, string> = {
  'solver-line': "follows the solver's line",
  'machine-rhythm': "a machine's rhythm",
  'copied-replay': 'came late, and repeats a replay that was public',
  'under-floor': "under the game's floor",
  'offensive-name': 'an offensive name',
  'link-in-name': 'a link in the name',
  'flood-of-names': 'from an address that brought many new names',
  'staff-name': 'a name that poses as the staff',
  'look-alike-name': 'a name that mixes look-alike scripts',
  'reported-time': 'its time was reported',
  'reported-name': 'its name was reported',
};

export const reviewCommand: Command = {
  usage: '[--json]',
  summary: 'List held, doubted and reported wins, most suspect first',
  details: [
    "It also compares the first places, those wins and the latest ones with the solver's line.",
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
    const { suspects, uncompared } = await withSite(flags, (run) =>
      findSuspects(run, Number(flags.ms)),
    );

    for (const each of suspects) {
      const suspect = { ...each, replay: flags.site.replace(/\/+$/, '') + each.replay };
      console.log(flags.json ? JSON.stringify(suspect) : describe(suspect));
    }
    if (!flags.json) console.log(`${count(suspects.length, 'win')} to review.`);
    if (uncompared > 0) {
      console.error(`The solver had no time for ${count(uncompared, 'win')}. --ms gives it more.`);
    }
  },
};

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
  const meanings = reasons.map((reason) => MEANINGS[reason]).join('; ');
  const why = reports > 1 ? `${meanings} (${reports} reports)` : meanings;
  return `${heading.filter(Boolean).join('  ')}\n  ${why}\n  ${suspect.replay}\n`;
}
