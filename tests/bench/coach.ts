// npm run bench -- coach [game...] [--deals N]
// Checks every reason of the coach's lines on seeded deals, and counts the vague ones.
import { parseArgs } from 'node:util';
import { rulesOf } from '../../src/engine/compile.ts';
import { GAME_IDS, isGameId } from '../../src/engine/games.ts';
import { coached, needlessMoves, seedOf } from '../coached.ts';
import { faultOf, VAGUE } from '../reason-check.ts';

const { values, positionals } = parseArgs({
  options: { deals: { type: 'string', default: '200' } },
  allowPositionals: true,
});
const games = positionals.length > 0 ? positionals : GAME_IDS;
if (!games.every(isGameId) || !/^[1-9]\d*$/.test(values.deals)) {
  console.error(`Usage: npm run bench -- coach [${GAME_IDS.join(' ')}] [--deals N]`);
  process.exit(2);
}

async function measure(game) {
  const rules = rulesOf(game);
  const row = { game, lines: 0, actions: 0, false: 0, vague: 0, 'turn past a spare card': 0 };
  for (let index = 0; index < Number(values.deals); index++) {
    const line = await coached(rules, seedOf(`coach benchmark ${game} ${index}`));
    if (!line) continue;
    const { seed, steps, words } = line;
    if (!rules.isWon(steps.at(-1).after)) throw new Error(`${game} ${seed}: the line loses.`);
    const faults = words.flatMap((each, at) => faultOf(rules, steps, at, each) ?? []);
    for (const fault of faults) console.error(`${game} ${seed}, ${fault}`);
    const passes = ({ action, before }) => action === 'stock' && needlessMoves(rules, before)[0];
    row.lines++;
    row.actions += steps.length;
    row.false += faults.length;
    row.vague += words.filter((each) => each === VAGUE).length;
    if (steps.some(passes)) row['turn past a spare card']++;
  }
  if (row.false > 0) process.exitCode = 1;
  return { ...row, vague: `${((100 * row.vague) / (row.actions || 1)).toFixed(1)}%` };
}

const rows = [];
for (const game of games) rows.push(await measure(game));
console.table(rows);
