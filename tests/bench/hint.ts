// npm run bench -- hint [game...] [--deals N]
// Times are CPU time, so that they hold on a busy machine.
import { createHash } from 'node:crypto';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { rulesOf } from '../../src/engine/compile.ts';
import { deal } from '../../src/engine/deal.ts';
import { GAME_IDS, isGameId } from '../../src/engine/games.ts';
import { followHints } from '../../src/hint/guide.ts';

const { values, positionals } = parseArgs({
  options: { deals: { type: 'string', default: '1000' } },
  allowPositionals: true,
});

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Hint was tuned on none of these. */
function seedOf(game, index) {
  return createHash('md5').update(`hint benchmark ${game} ${index}`).digest('hex');
}

/** Whether first hints win. It adds each answer's time to `times`, that of "nothing is left" too. */
function wins(rules, seed, times) {
  let position = deal(rules, seed);
  const steps = followHints(rules, position);
  for (;;) {
    const start = cpuMs();
    const { done, value } = steps.next();
    times.push(cpuMs() - start);
    if (done) return rules.isWon(position);
    position = value.position;
  }
}

async function measure(game, deals) {
  const rules = rulesOf(game);
  const times = [];
  let won = 0;
  for (let index = 0; index < deals; index++) if (wins(rules, seedOf(game, index), times)) won++;
  times.sort((a, b) => a - b);
  const totalMs = times.reduce((sum, ms) => sum + ms, 0);
  const figures = [
    `won ${((100 * won) / deals).toFixed(1)}%`,
    `${(totalMs / deals).toFixed(0)} ms a deal`,
    `a hint: mean ${(totalMs / times.length).toFixed(2)} ms`,
    `99th percentile ${times[Math.floor(0.99 * times.length)].toFixed(1)} ms`,
    `slowest ${times.at(-1).toFixed(0)} ms`,
  ];
  console.log(`${game.padEnd(18)}${figures.join(', ')}`);
}

if (!positionals.every(isGameId) || !/^[1-9]\d*$/.test(values.deals)) {
  console.error(`Usage: npm run bench -- hint [${GAME_IDS.join(' ')}] [--deals N]`);
  process.exit(2);
}
console.log(`${cpus()[0]?.model}, Node ${process.versions.node}, ${values.deals} deals a game`);
for (const game of positionals.length > 0 ? positionals : GAME_IDS) {
  await measure(game, Number(values.deals));
}
