import { parseArgs } from 'node:util';
import { quote } from '../../src/engine/quote.ts';
import { dropInvisible } from '../../src/protocol/invisible.ts';
import { nameKey } from '../../src/protocol/names.ts';
import { FORGOTTEN, REMOVED } from '../../worker/database/bans.ts';
import { applyChange, idsOf } from '../../worker/database/operator/changes.ts';
import { forgetting, REMOVE, REMOVE_MATCHING } from '../../worker/database/operator/removals.ts';
import type { Command } from '../command.ts';
import { UsageError } from '../failure.ts';
import { recordDecision } from '../operator/decisions.ts';
import { readInstant } from '../operator/instants.ts';
import { CHANGE_HELP, CHANGE_OPTIONS, withSite } from '../operator/site.ts';
import { changeWins, count, describeWin, readWinIds, WIN_IDS_HELP } from '../operator/wins.ts';

export const removeCommand: Command = {
  usage: '<winId>... | --match TEXT | --since INSTANT',
  summary: 'Take wins off every table',
  details: [
    WIN_IDS_HELP,
    "The owner's next best moves up. Each win is printed with its id, which restore takes.",
    '',
    '  --match TEXT     Every win whose name holds this text, in any case',
    '  --since INSTANT  Every win that arrived since 2026-12-25T14:30Z, or in the last 20m, 3h or 2d',
    'With both, both must match.',
    '',
    '  --forget         Also delete the names from these wins, even if they were removed before,',
    '                   and erase a player who has no win left',
    '',
    CHANGE_HELP,
  ].join('\n'),

  async run(args) {
    const { values: flags, positionals } = parseArgs({
      args,
      options: {
        ...CHANGE_OPTIONS,
        match: { type: 'string' },
        since: { type: 'string' },
        forget: { type: 'boolean' },
      },
      allowPositionals: true,
    });
    const { match, since, forget, 'dry-run': isDryRun } = flags;
    const isSearch = match !== undefined || since !== undefined;
    if (isSearch === positionals.length > 0) {
      throw new UsageError("remove takes either wins' ids, or --match and --since.");
    }
    const ids = isSearch ? null : readWinIds(positionals);
    const search = {
      piece: match === undefined ? null : readPiece(dropInvisible(match)),
      since: since === undefined ? null : readInstant(since, Date.now()),
    };

    const removal = ids ? REMOVE : REMOVE_MATCHING;
    const change = forget ? forgetting(removal) : removal;
    const values = { ...search, cause: forget ? FORGOTTEN : REMOVED };
    const [wins, namesakes] = await withSite(flags, (run) =>
      ids
        ? changeWins(run, change, ids, { values, isDryRun })
        : applyChange(run, change, values, isDryRun),
    );
    recordDecision(flags, { did: forget ? 'forget' : 'remove', winIds: idsOf(wins) });

    const done = isDryRun ? 'Would remove' : 'Removed';
    const andName = forget ? `, and ${isDryRun ? 'forget' : 'forgot'} its name` : '';
    for (const win of wins) console.log(`${done} ${describeWin(win)}${andName}.`);
    if (isSearch) console.log(`${done} ${count(wins.length, 'win')} in all.`);
    const others = new Set(namesakes.map(({ seed }) => seed));
    for (const { winId } of wins) others.delete(winId);
    if (others.size > 0) {
      console.log(
        `The name is still stored for ${count(others.size, 'other win')}. --match finds them.`,
      );
    }
  },
};

function readPiece(text: string): string {
  const piece = nameKey(text);
  if (piece === '') throw new UsageError(`--match ${quote(text)} would match every name.`);
  // A space at either end narrows the search, so it is kept.
  return text.replace(/^(\s?).*?(\s?)$/s, (_, before, after) => `${before}${piece}${after}`);
}
