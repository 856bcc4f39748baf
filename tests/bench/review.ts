// npm run bench -- review [game...] [--games N] [--nodes N]
// Reviews games that were played carelessly and not won. Times are CPU time.
// With --nodes, no search goes further than that, which spares the wait for undecided games.
import { createHash } from 'node:crypto';
import { parseArgs } from 'node:util';
import { rulesOf } from '../../src/engine/compile.ts';
import { followLog } from '../../src/engine/follow-log.ts';
import { GAME_IDS } from '../../src/engine/games.ts';
import { Analysis } from '../../src/play/review/analysis.ts';
import { triesOf } from '../../src/play/review/log.ts';
import { answer } from '../../src/play/solving/requests.ts';
import { carelessGame } from '../careless-play.ts';

const { values, positionals } = parseArgs({
  options: {
    games: { type: 'string', default: '20' },
    nodes: { type: 'string', default: 'Infinity' },
  },
  allowPositionals: true,
});

const ask = (request) =>
  answer({ ...request, nodes: Math.min(request.nodes, Number(values.nodes)) });

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function endingOf({ winnableTo, lostAt }, moves) {
  if (lostAt === 0) return 'lost deal';
  if (winnableTo === moves) return 'still winnable';
  if (lostAt === winnableTo + 1) return 'losing move';
  return winnableTo < 0 ? 'undecided' : 'judged move';
}

const rows = {};
for (const game of positionals.length > 0 ? positionals : GAME_IDS) {
  const rules = rulesOf(game);
  const row = {
    'lost deal': 0,
    'losing move': 0,
    'still winnable': 0,
    'judged move': 0,
    undecided: 0,
  };
  const seconds = [];
  for (let index = 0; seconds.length < Number(values.games); index++) {
    const seed = createHash('md5').update(`review benchmark ${game} ${index}`).digest('hex');
    const words = carelessGame(rules, seed);
    if (rules.isWon(followLog(rules, seed, words).at(-1).position)) continue;
    const tries = triesOf({ words, times: words.map(() => 0) });
    const analysis = new Analysis({ ask, stop() {} }, rules, { seed, tries });
    const start = cpuSeconds();
    await analysis.run();
    seconds.push(Number((cpuSeconds() - start).toFixed(2)));
    row[endingOf(analysis.findings.value.tries[0], words.length)]++;
  }
  seconds.sort((a, b) => a - b);
  rows[game] = { ...row, 'median s': seconds[seconds.length >> 1], 'longest s': seconds.at(-1) };
}
console.table(rows);
