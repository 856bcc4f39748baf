// `npm run prove:daily -- [game…]` solves every daily deal again, and replays each solution.
// With `--choose N` it prints a table of N days instead: for a new game, never for an old one.
import { parseArgs } from 'node:util';
import { deal } from '../../src/engine/deal.ts';
import { GAME_IDS, GAMES } from '../../src/engine/games.ts';
import { isWon, play } from '../../src/engine/moves.ts';
import { candidateSeed, dailySeed, FIRST_DAY, makeDate } from '../../src/play/daily.ts';
import WINNABLE_TRIES from '../../src/play/daily-tries.json' with { type: 'json' };
import { solve } from '../../src/solver/solve.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { choose: { type: 'string' }, nodes: { type: 'string', default: '20000000' } },
});

function isProved(game, seed) {
  const start = deal(game, seed);
  const solution = solve(game, start, { nodes: Number(values.nodes) });
  if (solution.result !== 'won') return false;
  return isWon(
    GAMES[game],
    solution.plays.reduce((position, each) => play(GAMES[game], position, each), start),
  );
}

async function choose(game, days) {
  let tries = '';
  for (let index = 0; index < days; index++) {
    let attempt = 0;
    while (!isProved(game, await candidateSeed(game, index, attempt))) attempt++;
    if (attempt >= 36) throw new Error('One digit cannot hold that many tries: raise --nodes.');
    tries += attempt.toString(36);
  }
  console.log(game, tries);
}

async function prove(game) {
  const days = Array.from(WINNABLE_TRIES[game], (_, index) => FIRST_DAY + index);
  const unproved = [];
  for (const day of days) if (!isProved(game, await dailySeed(game, day))) unproved.push(day);
  console.log(
    game,
    `${days.length - unproved.length} of ${days.length} proved`,
    ...unproved.map(makeDate),
  );
  if (unproved.length > 0) process.exitCode = 1;
}

for (const game of positionals.length > 0 ? positionals : GAME_IDS) {
  await (values.choose ? choose(game, Number(values.choose)) : prove(game));
}
