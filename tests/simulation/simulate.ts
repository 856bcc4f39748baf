// Builds the simulation, runs its households against one Worker and D1, and checks the outcome.
import { readFileSync } from 'node:fs';
import { Miniflare } from 'miniflare';
import { build } from 'vite';
import { migrate } from '../../cli/migrations.ts';
import { inCheckout } from '../../scripts/root.js';
import { parseReplay, REPLAY } from '../../worker/database/replays.ts';
import { checkHousehold, checkServer } from './invariants.ts';
import { checkTables } from './tables.ts';
import { addUp } from './tally.ts';

const WINS_PER_HOUSEHOLD = 25;
const HOUSEHOLDS_AT_ONCE = 4;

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

async function liveHouseholds(page, { firstSeed, households }) {
  const seeds = Array.from({ length: households }, (_, index) => firstSeed + index);
  const lives = [];
  const lane = async () => {
    for (let seed = seeds.shift(); seed !== undefined; seed = seeds.shift()) {
      const terms = { seed, wins: WINS_PER_HOUSEHOLD, names: households };
      const life = JSON.parse(await page.evaluate((given) => liveHousehold(given), terms));
      lives.push({ seed, ...life });
    }
  };
  await Promise.all(Array.from({ length: HOUSEHOLDS_AT_ONCE }, lane));
  return lives;
}

/** Each win with the name that it stands under, and for a daily one its date after its game. */
const READ_WINS = `
  SELECT seed, time_ms, won_at, arrived_at, timing, player.id AS player_id, ${REPLAY} AS replay,
    game || iif(period = '', '', '/' || date(substr(period, 2) * 86400, 'unixepoch')) AS game,
    period != '' AS is_daily, ifnull(player.name, win.name) AS name,
    ifnull(player.country, win.country) AS country
  FROM wins AS win LEFT JOIN players AS player USING (owner)`;

async function readStored(db) {
  const read = async (sql) => (await db.prepare(sql).all()).results;
  const unpack = async (row) => ({ ...row, replay: await parseReplay(row.replay) });
  const rows = await Promise.all((await read(READ_WINS)).map(unpack));
  return { rows, players: await read('SELECT * FROM players') };
}

/** Gives every breach of an invariant, and a count of all that happened. */
export async function simulate(page, terms) {
  const server = await startFaultyServer();
  try {
    await page.goto(server.url);
    await page.addScriptTag({ url: '/page.js' });
    const lives = await liveHouseholds(page, terms);
    const stored = await readStored(server.db);
    const tables = await checkTables(server.url, stored.rows, lives);
    const breaches = [...checkServer(lives, stored), ...tables.breaches];
    for (const life of lives) {
      const found = [...life.breaches, ...checkHousehold(life, stored)];
      breaches.push(...found.map((each) => `household ${life.seed}: ${each}`));
    }
    return { breaches, tally: { ...addUp(lives, stored.rows), 'tables compared': tables.count } };
  } finally {
    await server.stop();
  }
}
