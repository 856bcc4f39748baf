import { makeDate } from '../../src/protocol/periods.ts';
import { isWinId } from '../../src/protocol/win-ids.ts';
import { parseHomeContest } from '../../worker/database/leaderboards.ts';
import { REMOVE_WIN } from '../../worker/database/moderation.ts';
import type { Command } from '../command.ts';
import { Failure, UsageError } from '../failure.ts';
import { PLACE_HELP, PLACE_USAGE, parseModeration } from '../moderation.ts';

export const removeCommand: Command = {
  usage: `<winId> ${PLACE_USAGE}`,
  summary: 'Take a win off every table, for good',
  details: [
    "A win's id is its seed, or for a daily win the winId that its table gives.",
    "Its owner's next best moves up, and the win cannot be sent again.",
    '',
    PLACE_HELP,
  ].join('\n'),

  async run(args) {
    const { subject: winId, run } = parseModeration(args, "remove takes one win's id.");
    if (!isWinId(winId)) {
      throw new UsageError(
        `"${winId}" is no win's id: a seed of 32 lower-case hex digits, or "d" and 32 for a daily win.`,
      );
    }
    const [win] = await run(REMOVE_WIN, { winId });
    if (!win) throw new Failure(`No win has the id ${winId}.`);

    const { game, period } = parseHomeContest(String(win.contest));
    const date = period.kind === 'day' ? ` of ${makeDate(period.day)}` : '';
    console.log(`Removed the ${game} win ${winId}${date}${win.name ? ` by ${win.name}` : ''}.`);
  },
};
