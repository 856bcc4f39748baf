import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { rulesOf } from '../../src/engine/compile.ts';
import { deal } from '../../src/engine/deal.ts';
import { makeAction } from '../../src/engine/notation.ts';
import type { Rules } from '../../src/engine/rules.ts';
import type { Command } from '../command.ts';
import { UsageError } from '../failure.ts';
import { byCoach } from '../solving/by-coach.ts';
import { byHint } from '../solving/by-hint.ts';
import { bySearch } from '../solving/by-search.ts';
import type { Way } from '../solving/way.ts';
import { readDeals } from '../typed-deals.ts';

const WAYS = new Map<string, Way>([
  ['search', bySearch],
  ['hint', byHint],
  ['coach', byCoach],
]);

const DEFAULT_MS = '1000';

/** A search notices the time only now and then, and may be paused, so it is stopped early. */
function marginMs(withinMs: number): number {
  return Math.max(withinMs / 20, Math.min(withinMs / 2, 5));
}

export const solveCommand: Command = {
  usage: '<game> <seed>... [--by WAY] [--ms N]',
  summary: 'Win deals, or prove that they cannot be won',
  details: [
    'Prints a line of JSON for each seed: { game, seed, result, actions, ms }.',
    '',
    '  --by WAY   How to play (default search)',
    ...[...WAYS].map(([name, { summary }]) => `    ${name.padEnd(9)}${summary}`),
    `  --ms N     The milliseconds that the solver may take on each seed (default ${DEFAULT_MS})`,
    '  --shorten  Take the detours out of each win, which takes some more time',
  ].join('\n'),

  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      options: {
        by: { type: 'string', default: 'search' },
        ms: { type: 'string', default: DEFAULT_MS },
        shorten: { type: 'boolean', default: false },
      },
      allowPositionals: true,
    });
    const { game, seeds } = readDeals(positionals, 'solve takes a game and one or more seeds.');
    const way = WAYS.get(values.by);
    if (!way) {
      throw new UsageError(`--by takes one of ${[...WAYS.keys()].join(', ')}, not "${values.by}".`);
    }
    if (!/^\d+$/.test(values.ms) || Number(values.ms) === 0) {
      throw new UsageError(`--ms takes a whole number above 0, not "${values.ms}".`);
    }

    const rules = rulesOf(game);
    for (const seed of seeds) {
      const line = JSON.stringify(answer(way, rules, seed, Number(values.ms), values.shorten));
      if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
    }
  },
};

function answer(way: Way, rules: Rules, seed: string, withinMs: number, shortens: boolean): object {
  const start = performance.now();
  const elapsed = (): number => Math.round((performance.now() - start) * 100) / 100;
  const shouldStop = (): boolean => elapsed() >= withinMs - marginMs(withinMs);
  const attempt = { rules, position: deal(rules, seed), shortens, shouldStop };
  const { result, plays, ...more } = way.solve(attempt);
  const actions = plays?.map((action) => makeAction(rules, action)).join(' ');
  return { game: rules.id, seed, result, actions, ...more, ms: elapsed() };
}
