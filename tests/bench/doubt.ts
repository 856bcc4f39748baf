// npm run bench -- doubt [deals]: how often honest play is doubted, and machines are caught.
import { randomBytes } from 'node:crypto';
import { byCoach } from '../../cli/solving/by-coach.ts';
import { byHint } from '../../cli/solving/by-hint.ts';
import { rulesOf } from '../../src/engine/compile.ts';
import { deal } from '../../src/engine/deal.ts';
import { GAME_IDS } from '../../src/engine/games.ts';
import { makeAction } from '../../src/engine/notation.ts';
import { SAME_LINE, shareOnSolverLine } from '../../src/operator/solver-line.ts';
import { isCopy } from '../../worker/doubt/copy.ts';
import { doubtName } from '../../worker/doubt/name.ts';
import { doubtPlay } from '../../worker/doubt/play.ts';
import { playAsPerson, RECORD_PACE_MS } from '../human-play.ts';
import { ORDINARY_NAMES } from '../ordinary-names.ts';
import { makeChance } from '../simulation/chance.ts';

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

const between = (chance, leastMs, mostMs) => leastMs + chance.below(mostMs - leastMs + 1);

/** The gap that each kind of script leaves before its `nth` action. */
const MACHINES = {
  even: () => 600,
  'even, with jitter': (chance) => between(chance, 1_920, 2_080),
  'instant, after a wait': (chance, nth) => (nth === 0 ? 600_000 : chance.below(29)),
  '100 to 200 ms': (chance) => between(chance, 100, 200),
  '100 to 400 ms': (chance) => between(chance, 100, 400),
  '200 to 400 ms': (chance) => between(chance, 200, 400),
};

function playAsMachine(gapOf, line, seed) {
  const chance = makeChance(seed);
  let nowMs = 0;
  return { actions: line.join(' '), times: line.map((_, nth) => (nowMs += gapOf(chance, nth))) };
}

const machines = Object.fromEntries(
  Object.keys(MACHINES).map((kind) => [kind, { games: 0, caught: 0, 'by a floor for all': 0 }]),
);

function tryMachines(rules, line) {
  const plainFloor = { [rules.id]: rules.declared.floorSeconds };
  for (const [kind, gapOf] of Object.entries(MACHINES)) {
    const row = machines[kind];
    const log = playAsMachine(gapOf, line, row.games++);
    row.caught += Number(doubtPlay(rules, log, {}).length > 0);
    row['by a floor for all'] += Number(doubtPlay(rules, log, plainFloor).length > 0);
  }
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
      tryMachines(rules, line);
      const share = shareOnSolverLine(rules, seed, line.join(' '), within(2 * SOLVER_MS));
      lines[name][0] += Number(share >= SAME_LINE);
      lines[name][1]++;
      const isDoubted = (paces) =>
        doubtPlay(rules, playAsPerson(rules, line, player++, paces), {}).length > 0;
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
console.table(machines);

const total = (column) => Object.values(table).reduce((sum, row) => sum + row[column], 0);
const [games, fast] = [total('games'), total('at record pace')];
const percent = ((100 * fast) / games).toFixed(2);
console.log(`Of ${games} games, ${total('doubted')} were doubted, and at record pace ${percent}%`);
if (fast * 100 >= games) process.exitCode = 1;

const startMs = performance.now();
const doubted = ORDINARY_NAMES.filter((name) => doubtName(name, []).length > 0);
const eachMs = ((performance.now() - startMs) / ORDINARY_NAMES.length).toFixed(2);
console.log(`${doubted.length} of ${ORDINARY_NAMES.length} names doubted, in ${eachMs} ms each`);
