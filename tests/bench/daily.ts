// `npm run check -- daily [game…]` solves every daily deal again, and replays each solution.
// `--nodes N` is the budget for each deal.
import { parseArgs } from 'node:util';
import { rulesOf } from '../../src/engine/compile.ts';
import { deal } from '../../src/engine/deal.ts';
import { GAME_IDS, isGameId } from '../../src/engine/games.ts';
import { isWon, play } from '../../src/engine/moves.ts';
import { isRefusal } from '../../src/engine/refusals.ts';
import { dailySeed, dailyTries, FIRST_DAY } from '../../src/protocol/daily.ts';
import { makeDate } from '../../src/protocol/periods.ts';
import { solve } from '../../src/solver/solve.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { nodes: { type: 'string', default: '20000000' } },
});
const games = positionals.length > 0 ? positionals : GAME_IDS;

function isProved(rules, seed, nodes) {
  const start = deal(rules, seed);
  const solution = solve(rules, start, { nodes });
  if (solution.result !== 'won') return false;
  const step = (position, action) =>
    isRefusal(position) ? position : play(rules, position, action);
  const end = solution.plays.reduce(step, start);
  if (isRefusal(end) || !isWon(rules, end))
    throw new Error(`${rules.id} ${seed}: the win is false.`);
  return true;
}

async function prove(rules, nodes) {
  const days = Array.from(await dailyTries(rules.id), (_, index) => FIRST_DAY + index);
  const unproved = [];
  for (const day of days) {
    if (!isProved(rules, await dailySeed(rules.id, day), nodes)) unproved.push(day);
  }
  console.log(
    rules.id,
    `${days.length - unproved.length} of ${days.length} proved`,
    ...unproved.map(makeDate),
  );
  if (unproved.length > 0) process.exitCode = 1;
}

const isCount = (text) => /^[1-9]\d*$/.test(text);
if (!games.every(isGameId) || !isCount(values.nodes)) {
  const names = GAME_IDS.join(' ');
  console.error(`Usage: npm run check -- daily [${names}] [--nodes N]`);
  process.exit(2);
}

for (const game of games) await prove(rulesOf(game), Number(values.nodes));
