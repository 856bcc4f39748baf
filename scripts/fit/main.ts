// npm run make -- fit <game...> [--only solver,hint,grades,odds,daily] [--rounds N]
// Works out all that a declared game needs. It counts positions and not time, so a run can be repeated.
import { parseArgs } from 'node:util';
import { rulesOf } from '../../src/engine/compile.ts';
import { refuseDeclaration } from '../../src/engine/declaration-faults.ts';
import { GAME_IDS, isGameId } from '../../src/engine/games.ts';
import type { Rules } from '../../src/engine/rules.ts';
import type { Fitted } from '../../src/search/fitted.ts';
import { writeDailyTable } from './daily.ts';
import { saveFitted, startingPoint } from './fitted-file.ts';
import { fitGrades } from './grades.ts';
import { fitHint } from './hint.ts';
import { measureOdds } from './odds.ts';
import { fitSolver } from './solver.ts';

type Stage = (rules: Rules, fitted: Fitted, rounds: number) => Promise<Partial<Fitted>>;

/** In order, since the later ones need a solver that wins deals. */
const STAGES: Record<string, Stage> = {
  solver: async (rules, fitted, rounds) => ({ solver: fitSolver(rules, fitted, rounds) }),
  hint: async (rules, fitted, rounds) => ({ hint: fitHint(rules, fitted, rounds) }),
  grades: async (rules, fitted) => ({ grades: fitGrades(rules, fitted) }),
  odds: async (rules, fitted) => ({ odds: measureOdds(rules, fitted) }),
  daily: (rules, fitted) => writeDailyTable(rules, fitted).then(() => ({})),
};

const { values, positionals: games } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string', default: Object.keys(STAGES).join() },
    rounds: { type: 'string', default: '20' },
  },
});
const wanted = values.only.split(',');
const isUsage = wanted.every((name) => name in STAGES) && /^[1-9]\d*$/.test(values.rounds);
if (games.length === 0 || !games.every(isGameId) || !isUsage) {
  console.error(
    `Usage: npm run make -- fit <game...> [--only ${Object.keys(STAGES)}] [--rounds N]`,
  );
  console.error(`The games in src/engine/catalogue.ts are ${GAME_IDS.join(', ')}.`);
  process.exit(2);
}

for (const game of games) {
  const rules = rulesOf(game);
  const fault = refuseDeclaration(rules);
  if (fault) throw new Error(`The declaration of ${game} ${fault}.`);
  let fitted = startingPoint(game);
  for (const [name, stage] of Object.entries(STAGES)) {
    if (!wanted.includes(name)) continue;
    console.log(`${game}: ${name}`);
    fitted = { ...fitted, ...(await stage(rules, fitted, Number(values.rounds))) };
    saveFitted(game, fitted);
  }
  console.log(`${game}: done`);
}
