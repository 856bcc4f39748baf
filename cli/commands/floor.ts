import { parseArgs } from 'node:util';
import { declarationOf, GAME_IDS, type GameId } from '../../src/engine/games.ts';
import { MAX_TIME_MS } from '../../src/engine/limits.ts';
import { quote } from '../../src/engine/quote.ts';
import { dropInvisible } from '../../src/protocol/invisible.ts';
import { PATCH_SETTING, parseSettings, READ_SETTINGS } from '../../worker/database/settings.ts';
import type { Command } from '../command.ts';
import { UsageError } from '../failure.ts';
import { CHANGE_HELP, CHANGE_OPTIONS, withSite } from '../operator/site.ts';
import { readGame } from '../typed-deals.ts';

const USUAL = 'usual';

const usualFloor = (game: GameId): number => declarationOf(game).floorSeconds;

export const floorCommand: Command = {
  usage: `[<game> <seconds> | <game> ${USUAL}]`,
  summary: 'List or change the times under which a win is doubted',
  details: [
    "A usual floor spares a short deal that was played at a person's pace. One of yours spares none.",
    'A change applies to the wins that arrive after it.',
    '',
    CHANGE_HELP,
  ].join('\n'),

  async run(args) {
    const { values: flags, positionals } = parseArgs({
      args,
      options: CHANGE_OPTIONS,
      allowPositionals: true,
    });
    if (positionals.length === 0) {
      const { floors } = parseSettings(
        (await withSite(flags, (run) => run([READ_SETTINGS]))).flat(),
      );
      return console.log(
        GAME_IDS.map((game) => `${game} ${floors[game] ?? usualFloor(game)} s`).join('\n'),
      );
    }
    if (positionals.length === 1) {
      throw new UsageError('floor takes a game and its seconds, or nothing.');
    }
    const game = readGame(positionals.slice(0, -1).join(' '));
    const seconds = readSeconds(dropInvisible(positionals.at(-1) ?? ''));

    const patch = JSON.stringify({ [game]: seconds });
    const isDryRun = flags['dry-run'];
    await withSite(flags, (run) =>
      run([isDryRun ? READ_SETTINGS : PATCH_SETTING], { name: 'floors', patch }),
    );
    const done = isDryRun ? 'Would set' : 'Set';
    console.log(`${done} the floor of ${game} to ${seconds ?? usualFloor(game)} s.`);
  },
};

function readSeconds(typed: string): number | null {
  if (typed === USUAL) return null;
  const seconds = Number(/^(\d+(?:\.\d+)?)s?$/.exec(typed)?.[1]);
  if (seconds * 1_000 <= MAX_TIME_MS) return seconds;
  throw new UsageError(`A floor is from 0 to 3600 seconds, or "${USUAL}", not ${quote(typed)}.`);
}
