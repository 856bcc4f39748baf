// npm run bench -- cold [WORKER.js]: the CPU that a new Worker spends on its first win. It needs Linux.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Miniflare } from 'miniflare';
import { migrate } from '../../cli/migrations.ts';
import { catchWorkerd } from '../../cli/workerd-watch.ts';
import { inCheckout } from '../../scripts/root.js';
import { buildTargets } from '../../scripts/targets.js';
import { signTicket } from '../../worker/tickets.ts';
import wonDeals from '../worker/won-deals.json';
import { drawPace } from './population.ts';

const BUDGET_MS = 10;
const RUNS = 7;
const SECRET = 'a-secret-for-benchmarks-that-is-long-enough';
const CASES = [
  ['klondike', 'Ann Lee'],
  ['klondike', 'สมชาย'],
  ['freecell', 'Zoë 🂡 77'],
  ['golf', 'Мария'],
  ['fortythieves', '王小明'],
];

await buildTargets(['worker']);
const built = process.argv[2] ?? inCheckout('dist/worker');
const setup = JSON.parse(readFileSync(`${built}/setup.json`, 'utf8'));

async function withWorker(options, use) {
  const module = (name, file) => ({
    type: 'ESModule',
    path: `/${name}`,
    contents: readFileSync(file),
  });
  const [miniflare, { pid }] = await catchWorkerd(async () => {
    const started = new Miniflare({
      cf: false,
      compatibilityDate: setup.options.compatibilityDate,
      modulesRoot: '/',
      modules: [
        module('cold.js', inCheckout('tests/bench/cold-worker.js')),
        module('worker.js', `${built}/index.js`),
      ],
      handleStructuredLogs() {},
      ...options,
      bindings: { TICKET_SECRETS: SECRET, HOLD: 'on', ...options.bindings },
    });
    await started.ready;
    return started;
  });
  const cpuMs = () => Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, 'utf8'), 10) / 1e6;
  const post = async (path, body) => {
    const before = cpuMs();
    const response = await fetch(new URL(path, await miniflare.ready), { method: 'POST', body });
    return { body: await response.json(), ms: cpuMs() - before };
  };
  return use(post, miniflare).finally(() => miniflare.dispose());
}

/** A new player's first win, which is the dearest: their name has yet to be looked at. */
async function measure(game, name) {
  const { deal, actions } = wonDeals.wins.find((win) => win.game === game);
  const { ticket } = await signTicket(SECRET, wonDeals.key, Date.now() - 3_600_000);
  const player = { name, country: 'TH', key: 'a'.repeat(32) };
  const times = drawPace(actions.split(' ').length);
  const win = JSON.stringify({ ticket, game, deal, actions, times, offline: true, player });

  const ANSWERS = await withWorker({ d1Databases: ['DB'] }, async (post, miniflare) => {
    await migrate(await miniflare.getD1Database('DB'), setup.migrations);
    return (await post('/api/wins', win)).body;
  });
  const runs = [];
  while (runs.length < RUNS) {
    const ms = await withWorker({ bindings: { ANSWERS } }, async (post) => {
      // What it costs merely to carry a request is not the Worker's.
      await post('/nothing', win);
      const carrying = (await post('/nothing', win)).ms;
      const first = await post('/api/wins', win);
      assert.equal(first.body.rank?.world, 1, JSON.stringify(first.body));
      return first.ms - carrying;
    });
    runs.push(Math.round(10 * ms) / 10);
  }
  runs.sort((a, b) => a - b);
  return { game, name, leastMs: runs[0], medianMs: runs[RUNS >> 1], mostMs: runs.at(-1) };
}

const rows = [];
for (const [game, name] of CASES) rows.push(await measure(game, name));
console.table(rows);
if (rows.some(({ medianMs }) => medianMs > BUDGET_MS)) process.exitCode = 1;
