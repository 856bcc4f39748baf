// npm run bench -- solver [game...] [--deals N] [--ms N] [--general]
// `--general` uses the general search where a game has a tuned one.
// Budgets and figures are in CPU time, so that they hold on a busy machine.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { rulesOf } from '../../src/engine/compile.ts';
import { deal } from '../../src/engine/deal.ts';
import { GAME_IDS, isGameId } from '../../src/engine/games.ts';
import { isWon, play } from '../../src/engine/moves.ts';
import { makeAction, parseAction } from '../../src/engine/notation.ts';
import { isRefusal } from '../../src/engine/refusals.ts';
import { solve, solveGenerally } from '../../src/solver/solve.ts';

const DEALS = 200;
const RIVAL = 'freecell-solver-range-parallel-solve';
const IMPOSSIBLE_DEAL = 'ms-11982';
const PROOF_MS = 5000;

const { values, positionals } = parseArgs({
  options: {
    deals: { type: 'string' },
    ms: { type: 'string', default: '1000' },
    general: { type: 'boolean' },
    alone: { type: 'boolean' },
  },
  allowPositionals: true,
});
const games = positionals.length > 0 ? positionals : GAME_IDS;
const withinMs = Number(values.ms);
const search = values.general ? solveGenerally : solve;

/** Of the whole process, so the compiler's and the collector's threads count too. */
function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** No solver was tuned on these. */
function seedOf(game, index) {
  if (game === 'freecell') return `ms-${index + 1}`;
  return createHash('md5').update(`solver benchmark ${game} ${index}`).digest('hex');
}

function attempt(rules, seed, limitMs) {
  const start = cpuMs();
  const shouldStop = () => cpuMs() - start >= limitMs;
  const budget = { nodes: Infinity, shouldStop };
  const { result, nodes, plays } = search(rules, deal(rules, seed), budget);
  const ms = cpuMs() - start;
  // Kept as text, which adds least to the peak memory.
  const actions = plays?.map((action) => makeAction(rules, action)).join(' ');
  return { result: ms > limitMs ? 'unknown' : result, seed, nodes, actions, ms };
}

function checkWin(rules, { seed, actions }) {
  const step = (position, action) =>
    isRefusal(position) ? position : play(rules, position, action);
  const plays = actions.split(' ').map((word) => parseAction(rules, word));
  const end = plays.reduce(step, deal(rules, seed));
  if (isRefusal(end) || !isWon(rules, end))
    throw new Error(`${rules.id} ${seed}: the win is false.`);
}

const sum = (attempts, field) => attempts.reduce((total, each) => total + each[field], 0);

function compareWithRival(deals, coldMs, warmMs) {
  // The shell's `times` ends with the user and system time of its children.
  const script = `${RIVAL} 1 ${deals} ${deals} -l lg >/dev/null && times`;
  const { status, stdout } = spawnSync('bash', ['-c', script], { encoding: 'utf8' });
  if (status !== 0) return 'Freecell Solver is not installed (Debian: freecell-solver-bin)';
  const times = [...stdout.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  const ms = times.reduce((total, [, m, s]) => total + 1000 * (60 * Number(m) + Number(s)), 0);
  const ratio = (ours) => `${(ours / ms).toFixed(2)}×`;
  return `Freecell Solver takes ${ms.toFixed(0)} ms; ours ${ratio(coldMs)} that, then ${ratio(warmMs)}`;
}

async function measure(game) {
  const rules = rulesOf(game);
  const deals = Number(values.deals ?? DEALS);
  const attempts = Array.from({ length: deals }, (_, i) =>
    attempt(rules, seedOf(game, i), withinMs),
  );
  const totalMs = sum(attempts, 'ms');
  const having = (result) => attempts.filter((each) => each.result === result);
  const share = (count) => `${((100 * count) / deals).toFixed(1)}%`;
  const median = attempts.map(({ ms }) => ms).sort((a, b) => a - b)[deals >> 1];
  const [won, impossible] = [having('won'), having('impossible')];
  for (const win of won) checkWin(rules, win);

  const lines = [
    `${game}, ${deals} deals`,
    `decided ${share(won.length + impossible.length)}: won ${share(won.length)}, impossible ${share(impossible.length)}`,
    `median ${median.toFixed(2)} ms, in all ${totalMs.toFixed(0)} ms`,
    `${sum(attempts, 'nodes')} nodes, ${(sum(attempts, 'nodes') / totalMs).toFixed(0)} thousand a second`,
  ];
  if (game === 'freecell') {
    const again = attempts.map(({ seed }) => attempt(rules, seed, withinMs));
    const warmMs = sum(again, 'ms');
    const proof = attempt(rules, IMPOSSIBLE_DEAL, PROOF_MS);
    lines.push(
      `the same deals again, with the code compiled: ${warmMs.toFixed(0)} ms`,
      compareWithRival(deals, totalMs, warmMs),
      `${IMPOSSIBLE_DEAL}: ${proof.result} in ${proof.ms.toFixed(0)} ms, ${proof.nodes} nodes`,
    );
  }
  lines.push(`peak memory ${(process.resourceUsage().maxRSS / 1024).toFixed(0)} MB, Node included`);
  console.log(lines.join('\n  '));
}

const isCount = (text) => text === undefined || /^[1-9]\d*$/.test(text);
if (!games.every(isGameId) || !isCount(values.deals) || !isCount(values.ms)) {
  const flags = '[--deals N] [--ms N] [--general]';
  console.error(`Usage: npm run bench -- solver [${GAME_IDS.join(' ')}] ${flags}`);
  process.exit(2);
}

if (values.alone) {
  for (const game of games) await measure(game);
} else {
  console.log(`${cpus()[0]?.model}, Node ${process.versions.node}, ${withinMs} ms of CPU a deal`);
  const flags = ['--alone', ...process.argv.slice(2).filter((word) => !isGameId(word))];
  // Each game in a new process, so that it starts cold and its peak memory is its own.
  for (const game of games) {
    const args = [process.argv[1], game, ...flags];
    if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
  }
}
