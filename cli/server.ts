import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { Miniflare, type MiniflareOptions } from 'miniflare';
import { openDataFolder } from './data-folder.ts';
import { codeOf, Failure, reasonFor } from './failure.ts';
import { databaseOptions } from './local-database.ts';
import { migrate } from './migrations.ts';
import { inPackage } from './package-root.ts';
import { readWorkerSetup } from './worker-setup.ts';

const HOST = '127.0.0.1';

export interface ServerSettings {
  /** 0 takes any free port. */
  port: number;
  dataDir: string;
  /** The app to serve, if not the one built with this package. */
  assetsDir?: string;
  /** Whether to print a line for each API request. Failures are always printed. */
  logsRequests?: boolean;
}

export interface LocalServer {
  /** Such as `http://127.0.0.1:8787`. */
  url: string;
  stop(): Promise<void>;
}

/** Runs the built Worker in workerd. Resolves once it is migrated and answering. */
export async function startServer(settings: ServerSettings): Promise<LocalServer> {
  const { port, dataDir, assetsDir = inPackage('dist/app') } = settings;
  const workerDir = inPackage('dist/worker');
  if (!existsSync(workerDir) || !existsSync(assetsDir)) {
    throw new Failure('The app is not built. Run "npm run build" first.');
  }
  // Before the data is touched, since whatever has the port is probably using that too.
  await checkPort(port);

  const setup = readWorkerSetup();
  const secrets = openDataFolder(dataDir);
  const options: MiniflareOptions = {
    ...setup.options,
    ...databaseOptions(dataDir),
    host: HOST,
    cf: false,
    modulesRoot: workerDir,
    modules: [{ type: 'ESModule', path: join(workerDir, 'index.js') }],
    assets: { ...setup.assets, directory: assetsDir },
    bindings: { TICKET_SECRETS: secrets },
    handleStructuredLogs({ level, message }) {
      if (level === 'error') console.error(message);
      else if (settings.logsRequests) console.log(message);
    },
  };

  // Miniflare answers as soon as it starts, so it migrates on a port that nobody knows.
  const miniflare = new Miniflare({ ...options, port: 0 });
  try {
    await migrate(await miniflare.getD1Database('DB'), setup.migrations);
    if (port !== 0) await miniflare.setOptions({ ...options, port });
    const { origin } = await miniflare.ready;
    return { url: origin, stop: stopOnce(miniflare) };
  } catch (error) {
    await miniflare.dispose().catch(() => {});
    if (codeOf(error) === 'ERR_ADDRESS_IN_USE') throw portTaken(port);
    throw new Failure(`The server could not start on the data in ${dataDir}: ${reasonFor(error)}`);
  }
}

function stopOnce(miniflare: Miniflare): () => Promise<void> {
  let stopped: Promise<void> | undefined;
  return () => {
    stopped ??= miniflare.dispose();
    return stopped;
  };
}

async function checkPort(port: number): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen(port, HOST);
  try {
    await once(probe, 'listening');
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE') throw portTaken(port);
    throw new Failure(`Cannot listen on port ${port}: ${reasonFor(error)}.`);
  }
  await once(probe.close(), 'close');
}

function portTaken(port: number): Failure {
  return new Failure(`Port ${port} is already in use. Choose another with --port.`);
}
