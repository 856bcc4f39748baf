// npm run bench -- verify: the CPU that the Worker spends on a win's body. See docs/scale.md.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { rulesOf } from '../../src/engine/compile.ts';
import { deal } from '../../src/engine/deal.ts';
import { followLog } from '../../src/engine/follow-log.ts';
import { GAME_IDS } from '../../src/engine/games.ts';
import { MAX_ACTIONS, MAX_TIME_MS } from '../../src/engine/limits.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { makeAction } from '../../src/engine/notation.ts';
import { sizeOf } from '../../src/engine/position.ts';
import { verify } from '../../src/engine/verify.ts';
import { packLog } from '../../worker/database/packing.ts';
import { parseWinRequest } from '../../worker/requests/win.ts';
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
  'the stock, round and round'(rules, seed) {
    const turns = Math.ceil(sizeOf(deal(rules, seed), rules.stock) / rules.draw) + 1;
    return rules.turnOverLimit === Infinity && { at: 0, loop: Array(turns).fill('s') };
  },
  // Every position has to be kept until the undos begin.
  'the stock, then all undone'(rules, _seed, words, length) {
    const turns = Array((length - words.length) >> 1).fill('s');
    return rules.turnOverLimit === Infinity && { at: 0, loop: [...turns, ...turns.map(() => 'u')] };
  },
  // In Spider, one action moves ten cards.
  'the stock and undo'(rules, seed) {
    return sizeOf(deal(rules, seed), rules.stock) > 0 && { at: 0, loop: ['s', 'u'] };
  },
  'the longest run and undo'(rules, seed, words) {
    const moves = followLog(rules, seed, words.slice(0, -1)).flatMap(({ position }, at) =>
      legalMoves(rules, position).map((move) => ({ at, position, move })),
    );
    const { at, position, move } = moves
      .filter((each) => each.at < words.length - 1)
      .reduce((a, b) => (b.move.count > a.move.count ? b : a));
    return { at, loop: [makeAction(rules, rules.playOf(position, move)), 'u'] };
  },
  'the game, undone and played again'(_rules, _seed, words) {
    const forth = words.slice(0, -1);
    return { at: 0, loop: [...forth, ...forth.map(() => 'u')] };
  },
};

function makeWin(game, seed, words, timeMs) {
  const player = { name: 'น้ำ', country: 'TH' };
  const body = JSON.stringify({ ticket: '', game, deal: 0, ...timed(words, timeMs), player });
  return { seed, body, actions: words.length };
}

function fill(rules, seed, words, findFiller, length) {
  const { at, loop } = findFiller(rules, seed, words, length) || {};
  if (!loop) return null;
  const loops = Array(Math.floor((length - words.length) / loop.length)).fill(loop);
  return makeWin(rules.id, seed, words.toSpliced(at, 0, ...loops.flat()), MAX_TIME_MS);
}

/**
 * Parses, verifies and packs. The time on the wall includes other programs' turns, and the
 * process's CPU time includes V8's other threads, so the lesser is the nearer to this thread's.
 */
async function timeOnce({ seed, body }) {
  const [cpu, wall] = [process.cpuUsage(), performance.now()];
  const { request } = parseWinRequest(body);
  const verdict = verify({ ...request, seed });
  await packLog(request);
  const wallMs = performance.now() - wall;
  const { user, system } = process.cpuUsage(cpu);
  assert.ok(verdict.ok, verdict.message);
  return Math.min(wallMs, (user + system) / 1_000);
}

async function median(count, measure) {
  const values = [];
  while (values.length < count) values.push(await measure());
  values.sort((a, b) => a - b);
  return Number(values[count >> 1].toFixed(2));
}

async function timeWarm(win) {
  for (let done = 0; done < WARM.warmUpActions; done += win.actions) await timeOnce(win);
  return median(WARM.runs, () => timeOnce(win));
}

/** The first win that a new process sees, with nothing compiled yet. */
function timeCold(win) {
  const options = { input: JSON.stringify(win), encoding: 'utf8' };
  return median(COLD_RUNS, () =>
    Number(execFileSync(process.execPath, [process.argv[1], '--cold'], options)),
  );
}

async function measureAll() {
  const typical = {};
  const largest = {};
  for (const game of GAME_IDS) {
    const rules = rulesOf(game);
    const { seed, words } = wholeGame(game);
    const win = makeWin(game, seed, words, TYPICAL_TIME_MS);
    typical[game] = {
      actions: win.actions,
      warmMs: await timeWarm(win),
      coldMs: await timeCold(win),
    };

    const filled = [];
    for (const [filler, findFiller] of Object.entries(FILLERS)) {
      const full = fill(rules, seed, words, findFiller, MAX_ACTIONS);
      if (full) filled.push({ filler, full, warmMs: await timeWarm(full) });
    }
    const { filler, full, warmMs } = filled.reduce((a, b) => (b.warmMs > a.warmMs ? b : a));
    const tenth = fill(rules, seed, words, FILLERS[filler], MAX_ACTIONS / 10);
    const tenthMs = await timeWarm(tenth);
    // A filler's loop may not divide the length, so this goes by the cost of one action.
    const growth = Number(((10 * (warmMs / full.actions)) / (tenthMs / tenth.actions)).toFixed(1));
    const coldMs = await timeCold(full);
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

async function measureFirst() {
  // Node loads these classes at their first use, which workerd does not have to.
  await new Response(
    new Blob([]).stream().pipeThrough(new CompressionStream('deflate-raw')),
  ).text();
  console.log(await timeOnce(JSON.parse(readFileSync(0, 'utf8'))));
}

await (process.argv[2] === '--cold' ? measureFirst() : measureAll());
