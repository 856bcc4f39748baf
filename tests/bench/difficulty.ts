// npm run bench -- difficulty [game...] [--deals N]
// Finds N Easy and N Hard deals of each game as the app does, and has imperfect players play them.
import { parseArgs } from 'node:util';
import { rulesOf } from '../../src/engine/compile.ts';
import { deal } from '../../src/engine/deal.ts';
import { GAME_IDS, isGameId } from '../../src/engine/games.ts';
import { gradeOf } from '../../src/solver/difficulty/grade.ts';
import { isSoonWon } from '../../src/solver/solve.ts';
import { seedOf } from '../coached.ts';
import { greedy, hint, slippingSolver } from './imperfect-players.ts';

/** Where Hint wins nearly every deal, or nearly none, it takes another player to tell them apart. */
const PLAYERS = {
  spider1: { greedy, hint },
  freecell: { greedy, hint },
  spider4: { slippingSolver },
};

const { values, positionals } = parseArgs({
  options: { deals: { type: 'string', default: '100' } },
  allowPositionals: true,
});
const games = positionals.length > 0 ? positionals : GAME_IDS;
const count = Number(values.deals);
if (!games.every(isGameId) || !/^[1-9]\d*$/.test(values.deals)) {
  console.error(`Usage: npm run bench -- difficulty [${GAME_IDS.join(' ')}] [--deals N]`);
  process.exit(2);
}

function timed(work) {
  const start = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(start);
  return { value, ms: (user + system) / 1000 };
}

/** For each grade: its deals, how many were tried to find them, and the CPU time that took. */
function findDeals(rules) {
  const finds = { easy: { deals: [], tried: 0, ms: 0 }, hard: { deals: [], tried: 0, ms: 0 } };
  for (let index = 0; ; index++) {
    const open = Object.entries(finds).filter(([, { deals }]) => deals.length < count);
    if (open.length === 0) return finds;
    // No limit was chosen on these.
    const position = deal(rules, seedOf(`difficulty benchmark ${rules.id} ${index}`));
    const graded = timed(() => gradeOf(rules, position));
    for (const [grade, find] of open) {
      find.tried++;
      find.ms += graded.ms;
      if (graded.value !== grade) continue;
      const proof = timed(() => isSoonWon(rules, position));
      find.ms += proof.ms;
      if (proof.value) find.deals.push(position);
    }
  }
}

for (const game of games) {
  const rules = rulesOf(game);
  const { easy, hard } = findDeals(rules);
  const both = (describe) => `Easy ${describe(easy)}, Hard ${describe(hard)}`;
  console.log(`${game}, ${count} deals of each grade`);
  console.log(`  deals tried for each: ${both(({ tried }) => (tried / count).toFixed(1))}`);
  console.log(`  CPU time to find one: ${both(({ ms }) => `${(ms / count).toFixed(0)} ms`)}`);
  for (const [name, wins] of Object.entries(PLAYERS[game] ?? { hint })) {
    const won = ({ deals }) => deals.filter((position, luck) => wins(rules, position, luck)).length;
    console.log(
      `  won by ${name}: ${both((find) => `${((100 * won(find)) / count).toFixed(0)}%`)}`,
    );
  }
}
