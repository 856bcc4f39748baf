// npm run bench:doubt -- [deals]: how often honest play is doubted, and the solver's line is found.
import { randomBytes } from 'node:crypto';
import { SAME_LINE, shareOnSolverLine } from '../../cli/operator/solver-line.ts';
import { byCoach } from '../../cli/solving/by-coach.ts';
import { byHint } from '../../cli/solving/by-hint.ts';
import { rulesOf } from '../../src/engine/compile.ts';
import { deal } from '../../src/engine/deal.ts';
import { GAME_IDS } from '../../src/engine/games.ts';
import { makeAction } from '../../src/engine/notation.ts';
import { isCopy } from '../../worker/doubt/copy.ts';
import { doubtName } from '../../worker/doubt/name.ts';
import { doubtPlay, USUAL_FLOORS } from '../../worker/doubt/play.ts';
import { playAsPerson, RECORD_PACE_MS } from '../human-play.ts';
import { ORDINARY_NAMES } from '../ordinary-names.ts';

const DEALS = Number(process.argv[2] ?? 20);
const PLAYERS_OF_EACH = 100;
const SOLVER_MS = 1_000;

function within(ms) {
  const end = performance.now() + ms;
  return () => performance.now() > end;
}

async function winningLine(way, rules, seed) {
  const attempt = { rules, position: deal(rules, seed), shouldStop: within(SOLVER_MS) };
  const { result, plays } = await way.solve(attempt);
  return result === 'won' ? plays.map((play) => makeAction(rules, play)) : null;
}

const table = {};
let player = 0;
for (const game of GAME_IDS) {
  const rules = rulesOf(game);
  const row = { games: 0, doubted: 0, 'at record pace': 0 };
  const lines = { coach: [0, 0], hint: [0, 0] };
  const copies = [0, 0];
  for (let dealt = 0; dealt < DEALS; dealt++) {
    const seed = randomBytes(16).toString('hex');
    const wins = [];
    for (const [name, way] of Object.entries({ coach: byCoach, hint: byHint })) {
      const line = await winningLine(way, rules, seed);
      if (!line) continue;
      wins.push(line.join(' '));
      const share = shareOnSolverLine(rules, seed, line.join(' '), within(2 * SOLVER_MS));
      lines[name][0] += Number(share >= SAME_LINE);
      lines[name][1]++;
      const isDoubted = (paces) =>
        doubtPlay(rules, playAsPerson(rules, line, player++, paces), USUAL_FLOORS).length > 0;
      for (let nth = 0; nth < PLAYERS_OF_EACH; nth++) {
        row.games++;
        row.doubted += Number(isDoubted());
        row['at record pace'] += Number(isDoubted([RECORD_PACE_MS]));
      }
    }
    // Two players who have not seen each other's win.
    if (wins.length < 2) continue;
    copies[0] += Number(isCopy(rules, wins[1], [wins[0]]));
    copies[1]++;
  }
  const found = {
    'coach’s lines found': lines.coach.join('/'),
    'Hint’s taken for it': lines.hint.join('/'),
    'or for a copy': copies.join('/'),
  };
  table[game] = { ...row, ...found };
}
console.table(table);

const startMs = performance.now();
const doubted = ORDINARY_NAMES.filter((name) => doubtName(name, []).length > 0);
const eachMs = ((performance.now() - startMs) / ORDINARY_NAMES.length).toFixed(2);
console.log(`${doubted.length} of ${ORDINARY_NAMES.length} names doubted, in ${eachMs} ms each`);
