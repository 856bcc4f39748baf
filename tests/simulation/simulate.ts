// Builds the simulation, runs its devices against one Worker and D1, and checks the outcome.
import { readFileSync } from 'node:fs';
import { Miniflare } from 'miniflare';
import { build } from 'vite';
import { migrate } from '../../cli/migrations.ts';
import { inCheckout } from '../../scripts/root.js';
import { checkTables, checkWins } from './invariants.ts';

const WINS_PER_DEVICE = 25;
const DEVICES_AT_ONCE = 4;

const here = (file) => inCheckout(`tests/simulation/${file}`);

async function bundle(file) {
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      write: false,
      minify: false,
      lib: { entry: here(file), formats: ['iife'], name: 'x' },
    },
  });
  return output[0].code;
}

async function startFaultyServer() {
  const setup = JSON.parse(readFileSync(inCheckout('dist/worker/setup.json'), 'utf8'));
  const module = (name, file) => ({
    type: 'ESModule',
    path: here(name),
    contents: readFileSync(file, 'utf8'),
  });
  const miniflare = new Miniflare({
    host: '127.0.0.1',
    port: 0,
    cf: false,
    compatibilityDate: setup.options.compatibilityDate,
    compatibilityFlags: ['nodejs_als'],
    modulesRoot: here(''),
    modules: [
      module('faulty-worker.js', here('faulty-worker.js')),
      module('worker.js', inCheckout('dist/worker/index.js')),
    ],
    bindings: {
      SCRIPTS: { '/page.js': await bundle('page.ts'), '/tab.js': await bundle('tab.ts') },
    },
    d1Databases: ['DB'],
    // A line for each request, and for each failure made on purpose, would bury the result.
    handleStructuredLogs() {},
  });
  const db = await miniflare.getD1Database('DB');
  await migrate(db, setup.migrations);
  return { url: (await miniflare.ready).origin, db, stop: () => miniflare.dispose() };
}

async function liveDevices(page, { firstSeed, devices }) {
  const seeds = Array.from({ length: devices }, (_, index) => firstSeed + index);
  const lives = [];
  const lane = async () => {
    for (let seed = seeds.shift(); seed !== undefined; seed = seeds.shift()) {
      const terms = { seed, wins: WINS_PER_DEVICE, names: devices };
      const life = JSON.parse(await page.evaluate((given) => liveDevice(given), terms));
      lives.push({ seed, ...life });
    }
  };
  await Promise.all(Array.from({ length: DEVICES_AT_ONCE }, lane));
  return lives;
}

function addUp(lives) {
  const wins = lives.flatMap((life) => life.wins);
  const honest = wins.filter(({ lie, isOwed }) => !lie && isOwed);
  const tally = {
    'honest wins': honest.length,
    'honest wins with one right name': honest.filter(({ names }) => names.length === 1).length,
    'false wins': wins.filter(({ lie }) => lie).length,
    'wins killed before any save': wins.filter(({ lie, isOwed }) => !lie && !isOwed).length,
  };
  for (const [what, count] of lives.flatMap((life) => Object.entries(life.tally)).sort()) {
    tally[what] = (tally[what] ?? 0) + count;
  }
  return tally;
}

/** Gives every breach of an invariant, and a count of all that happened. */
export async function simulate(page, terms) {
  const server = await startFaultyServer();
  try {
    await page.goto(server.url);
    await page.addScriptTag({ url: '/page.js' });
    const lives = await liveDevices(page, terms);
    const { results: rows } = await server.db.prepare('SELECT * FROM wins').all();
    const breaches = [
      ...lives.flatMap(({ seed, breaches }) => breaches.map((each) => `device ${seed}: ${each}`)),
      ...checkWins(
        lives.flatMap(({ seed, wins }) => wins.map((win) => ({ ...win, device: seed }))),
        rows,
      ),
      ...(await checkTables(server.url, rows)),
    ];
    return { breaches, tally: addUp(lives) };
  } finally {
    await server.stop();
  }
}
