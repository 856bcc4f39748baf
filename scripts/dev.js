// Vite's dev server, with /api proxied to the real Worker, which restarts when its sources change.
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { createServer } from 'vite';
import { exitWith } from './exit.js';
import { inCheckout } from './root.js';
import { buildTargets, TARGETS } from './targets.js';

const { values } = parseArgs({
  options: { port: { type: 'string' }, data: { type: 'string', default: inCheckout('.data') } },
});

await buildTargets(['cli', 'worker']).catch(exitWith);

/** @type {typeof import('../cli/server.ts')} */
const { startServer } = await import(pathToFileURL(inCheckout('dist/cli/server.js')).href);
const settings = { dataDir: values.data, assetsDir: inCheckout('public') };
let worker = await startServer({ ...settings, port: 0 });
const workerPort = Number(new URL(worker.url).port);

const vite = await createServer({
  root: inCheckout(),
  server: {
    port: values.port ? Number(values.port) : undefined,
    proxy: { '/api/': worker.url },
    watch: { ignored: [inCheckout('dist'), inCheckout('.data')] },
  },
});
await vite.listen();
vite.printUrls();

async function restartWorker() {
  // Built first, so that a mistake in the source leaves the last good Worker running.
  await buildTargets(['worker']);
  await worker.stop();
  worker = await startServer({ ...settings, port: workerPort });
  vite.config.logger.info('Worker restarted', { timestamp: true });
}

const workerInputs = TARGETS.worker.inputs.map((path) => inCheckout(path));
let restarts = Promise.resolve();
vite.watcher.on('all', (_event, path) => {
  if (!workerInputs.some((input) => path.startsWith(input))) return;
  restarts = restarts.then(restartWorker).catch((error) => console.error(error.message));
});
