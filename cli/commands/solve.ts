import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { deal } from '../../src/engine/deal.ts';
import { GAME_IDS, type GameId, isGameId } from '../../src/engine/games.ts';
import { loadRules } from '../../src/engine/load-rules.ts';
import { makeAction } from '../../src/engine/notation.ts';
import type { Rules } from '../../src/engine/rules.ts';
import { isSeed } from '../../src/engine/seeds.ts';
import type { Solution } from '../../src/solver/search.ts';
import { shorten } from '../../src/solver/shorten.ts';
import { hasSolver } from '../../src/solver/solvable.ts';
import { solve } from '../../src/solver/solve.ts';
import type { Command } from '../command.ts';
import { UsageError } from '../failure.ts';

const DEFAULT_MS = '1000';

/** A search notices the time only now and then, and may be paused, so it is stopped early. */
function marginMs(withinMs: number): number {
  return Math.max(withinMs / 20, Math.min(withinMs / 2, 5));
}

interface Answer {
  game: GameId;
  seed: string;
  result: Solution['result'];
  actions?: string;
  ms: number;
}

export const solveCommand: Command = {
  usage: '<game> <seed>... [--ms N]',
  summary: 'Win deals, or prove that they cannot be won',
  details: [
    'Prints a line of JSON for each seed: { game, seed, result, actions, ms }.',
    'The result is "won" (with actions), "impossible" or "unknown".',
    '',
    `  --ms N     The milliseconds that each seed may take (default ${DEFAULT_MS})`,
    '  --shorten  Take the detours out of each win, which takes some more time',
  ].join('\n'),

  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      options: { ms: { type: 'string', default: DEFAULT_MS }, shorten: { type: 'boolean' } },
      allowPositionals: true,
    });
    const [game, ...seeds] = positionals;
    if (seeds.length === 0) throw new UsageError('solve takes a game and one or more seeds.');
    if (!isGameId(game)) {
      throw new UsageError(`There is no game "${game}". Choose from ${GAME_IDS.join(', ')}.`);
    }
    if (!hasSolver(game)) throw new UsageError(`There is no solver for ${game}.`);
    const stray = seeds.find((seed) => !isSeed(game, seed));
    if (stray !== undefined) throw new UsageError(`"${stray}" is no seed of ${game}.`);
    if (!/^\d+$/.test(values.ms) || Number(values.ms) === 0) {
      throw new UsageError(`--ms takes a whole number above 0, not "${values.ms}".`);
    }

    const rules = await loadRules(game);
    for (const seed of seeds) {
      const line = JSON.stringify(answer(rules, seed, Number(values.ms), values.shorten ?? false));
      if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
    }
  },
};

function answer(rules: Rules, seed: string, withinMs: number, shortens: boolean): Answer {
  const game = rules.id;
  const start = performance.now();
  const elapsed = (): number => Math.round((performance.now() - start) * 100) / 100;
  const position = deal(rules, seed);
  const shouldStop = (): boolean => elapsed() >= withinMs - marginMs(withinMs);
  const solution = solve(rules, position, { nodes: Infinity, shouldStop });
  const { result } = solution;
  if (result !== 'won') return { game, seed, result, ms: elapsed() };
  const plays = shortens ? shorten(rules, position, solution.plays) : solution.plays;
  const actions = plays.map((action) => makeAction(rules, action)).join(' ');
  return { game, seed, result, actions, ms: elapsed() };
}
