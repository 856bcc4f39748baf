import { isRandomSeed } from '../../src/engine/seeds.ts';
import { REMOVE_WIN } from '../../worker/database/moderation.ts';
import type { Command } from '../command.ts';
import { Failure, UsageError } from '../failure.ts';
import { PLACE_HELP, PLACE_USAGE, parseModeration } from '../moderation.ts';

export const removeCommand: Command = {
  usage: `<seed> ${PLACE_USAGE}`,
  summary: 'Take a win off every table, for good',
  details: `Its name's next best moves up, and the win cannot be sent again.\n\n${PLACE_HELP}`,

  async run(args) {
    const { subject: seed, run } = parseModeration(args, 'remove takes one seed.');
    if (!isRandomSeed(seed)) {
      throw new UsageError(`"${seed}" is no win's seed, which is 32 lower-case hex digits.`);
    }
    const [win] = await run(REMOVE_WIN, seed);
    if (!win) throw new Failure(`No win has the seed ${seed}.`);
    console.log(`Removed the ${win.game} win ${seed}${win.name ? ` by ${win.name}` : ''}.`);
  },
};
