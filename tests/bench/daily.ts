// `npm run prove:daily -- [game…]` solves every daily deal again, and replays each solution.
// With `--choose N` it prints a table of N days instead: for a new game, never for an old one.
// `--nodes N` is the budget for each deal.
import { parseArgs } from 'node:util';
import { rulesOf } from '../../src/engine/compile.ts';
import { deal } from '../../src/engine/deal.ts';
import { isWon, play } from '../../src/engine/moves.ts';
import { isRefusal } from '../../src/engine/refusals.ts';
import {
  candidateSeed,
  dailySeed,
  dailyTries,
  FIRST_DAY,
  TRIES_RADIX,
} from '../../src/protocol/daily.ts';
import { makeDate } from '../../src/protocol/periods.ts';
import { hasSolver, SOLVABLE_GAMES } from '../../src/solver/solvable.ts';
import { solve } from '../../src/solver/solve.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { choose: { type: 'string' }, nodes: { type: 'string', default: '20000000' } },
});
const games = positionals.length > 0 ? positionals : SOLVABLE_GAMES;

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

/** The first candidate that is won. If none that a digit can name is, the budget is doubled. */
async function chooseDay(rules, index, nodes) {
  for (let attempt = 0; attempt < TRIES_RADIX; attempt++) {
    const seed = await candidateSeed(rules.id, index, attempt);
    if (isProved(rules, seed, nodes)) return attempt.toString(TRIES_RADIX);
  }
  return chooseDay(rules, index, 2 * nodes);
}

async function choose(rules, days, nodes) {
  let tries = '';
  for (let index = 0; index < days; index++) tries += await chooseDay(rules, index, nodes);
  console.log(rules.id, tries);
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

const isCount = (text) => text === undefined || /^[1-9]\d*$/.test(text);
if (!games.every(hasSolver) || !isCount(values.choose) || !isCount(values.nodes)) {
  const names = SOLVABLE_GAMES.join(' ');
  console.error(`Usage: npm run prove:daily -- [${names}] [--choose DAYS] [--nodes N]`);
  process.exit(2);
}

for (const game of games) {
  const rules = rulesOf(game);
  const nodes = Number(values.nodes);
  await (values.choose ? choose(rules, Number(values.choose), nodes) : prove(rules, nodes));
}
