// npm run bench:verify: the CPU that the Worker spends on a win's body. See docs/scale.md.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { deal } from '../../src/engine/deal.ts';
import { GAME_IDS, GAMES } from '../../src/engine/games.ts';
import { MAX_ACTIONS, MAX_TIME_MS } from '../../src/engine/limits.ts';
import { followLog } from '../../src/engine/log.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { makeAction } from '../../src/engine/notation.ts';
import { verify } from '../../src/engine/verify.ts';
import { packLog } from '../../worker/database/replays.ts';
import { parseWinRequest } from '../../worker/win-request.ts';
import { timed, wholeGame } from './whole-games.ts';

const BUDGETS = { typicalMs: 1, largestMs: 10 };
const TYPICAL_TIME_MS = 240_000;
const WARM = { warmUpActions: 60_000, runs: 15 };
const COLD_RUNS = 3;

/**
 * Ways to fill a win up to any length. Each gives the number of the win's actions that come first,
 * and the actions to repeat there, which leave the cards as they were.
 */
const FILLERS = {
  'the stock, round and round'(game, seed) {
    const rules = GAMES[game];
    const turns = Math.ceil(deal(game, seed).piles.at(-1).length / rules.draw) + 1;
    return rules.family === 'klondike' && { at: 0, loop: Array(turns).fill('s') };
  },
  // Every position has to be kept until the undos begin.
  'the stock, then all undone'(game, _seed, words, length) {
    const turns = Array((length - words.length) >> 1).fill('s');
    return (
      GAMES[game].family === 'klondike' && { at: 0, loop: [...turns, ...turns.map(() => 'u')] }
    );
  },
  // In Spider, one action moves ten cards.
  'the stock and undo'(game) {
    return GAMES[game].family === 'spider' && { at: 0, loop: ['s', 'u'] };
  },
  'the longest run and undo'(game, seed, words) {
    const moves = followLog(game, seed, words.slice(0, -1)).flatMap(({ position }, at) =>
      legalMoves(GAMES[game], position).map((move) => ({ at, move })),
    );
    const { at, move } = moves
      .filter((each) => each.at < words.length - 1)
      .reduce((a, b) => (b.move.count > a.move.count ? b : a));
    return { at, loop: [makeAction(move), 'u'] };
  },
  'the game, undone and played again'(_game, _seed, words) {
    const forth = words.slice(0, -1);
    return { at: 0, loop: [...forth, ...forth.map(() => 'u')] };
  },
};

function makeWin(game, seed, words, timeMs) {
  const player = { name: 'น้ำ', country: 'TH' };
  const body = JSON.stringify({ ticket: '', game, deal: 0, ...timed(words, timeMs), player });
  return { seed, body, actions: words.length };
}

function fill(game, seed, words, findFiller, length) {
  const { at, loop } = findFiller(game, seed, words, length) || {};
  if (!loop) return null;
  const loops = Array(Math.floor((length - words.length) / loop.length)).fill(loop);
  return makeWin(game, seed, words.toSpliced(at, 0, ...loops.flat()), MAX_TIME_MS);
}

/**
 * Parses, verifies and packs. The time on the wall includes other programs' turns, and the
 * process's CPU time includes V8's other threads, so the lesser is the nearer to this thread's.
 */
function timeOnce({ seed, body }) {
  const [cpu, wall] = [process.cpuUsage(), performance.now()];
  const { request } = parseWinRequest(body);
  const verdict = verify({ ...request, seed });
  packLog(request);
  const wallMs = performance.now() - wall;
  const { user, system } = process.cpuUsage(cpu);
  assert.ok(verdict.ok, verdict.message);
  return Math.min(wallMs, (user + system) / 1_000);
}

function median(count, measure) {
  const values = Array.from({ length: count }, measure).sort((a, b) => a - b);
  return Number(values[count >> 1].toFixed(2));
}

function timeWarm(win) {
  for (let done = 0; done < WARM.warmUpActions; done += win.actions) timeOnce(win);
  return median(WARM.runs, () => timeOnce(win));
}

/** The first win that a new process sees, with nothing compiled yet. */
function timeCold(win) {
  const options = { input: JSON.stringify(win), encoding: 'utf8' };
  return median(COLD_RUNS, () =>
    Number(execFileSync(process.execPath, [process.argv[1], '--cold'], options)),
  );
}

function measureAll() {
  const typical = {};
  const largest = {};
  for (const game of GAME_IDS) {
    const { seed, words } = wholeGame(game);
    const win = makeWin(game, seed, words, TYPICAL_TIME_MS);
    typical[game] = { actions: win.actions, warmMs: timeWarm(win), coldMs: timeCold(win) };

    const filled = Object.entries(FILLERS).flatMap(([filler, findFiller]) => {
      const full = fill(game, seed, words, findFiller, MAX_ACTIONS);
      return full ? [{ filler, full, warmMs: timeWarm(full) }] : [];
    });
    const { filler, full, warmMs } = filled.reduce((a, b) => (b.warmMs > a.warmMs ? b : a));
    const tenth = fill(game, seed, words, FILLERS[filler], MAX_ACTIONS / 10);
    const tenthMs = timeWarm(tenth);
    // A filler's loop may not divide the length, so this goes by the cost of one action.
    const growth = Number(((10 * (warmMs / full.actions)) / (tenthMs / tenth.actions)).toFixed(1));
    const coldMs = timeCold(full);
    largest[game] = { dearest: filler, actions: full.actions, warmMs, coldMs, tenthMs, growth };
  }
  console.table(typical);
  console.table(largest);

  const worst = (rows, figure) => Math.max(...Object.values(rows).map((row) => row[figure]));
  const summary = {
    typicalMs: worst(typical, 'warmMs'),
    typicalColdMs: worst(typical, 'coldMs'),
    largestMs: worst(largest, 'warmMs'),
    largestColdMs: worst(largest, 'coldMs'),
    growth: worst(largest, 'growth'),
  };
  console.log(JSON.stringify(summary));
  if (Object.entries(BUDGETS).some(([figure, most]) => summary[figure] >= most)) {
    process.exitCode = 1;
  }
}

if (process.argv[2] === '--cold') console.log(timeOnce(JSON.parse(readFileSync(0, 'utf8'))));
else measureAll();
