import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { makeDataFolder, openDataFolder } from './data-folder.ts';
import { codeOf, Failure, reasonFor } from './failure.ts';
import { lockFolder } from './folder-lock.ts';
import { migrate } from './migrations.ts';
import { inPackage } from './package-root.ts';
import { readWorkerSetup } from './worker-setup.ts';
import { type Site, Workerd } from './workerd.ts';

const HOST = '127.0.0.1';

export interface ServerSettings {
  /** 0 takes any free port. */
  port: number;
  dataDir: string;
  /** The app to serve, if not the one built with this package. */
  assetsDir?: string;
  /** Whether to print a line for each API request. Failures are always printed. */
  logsRequests?: boolean;
  /** Whether doubted wins wait for approval, as they do on a deployed site. */
  hold?: boolean;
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

  makeDataFolder(dataDir);
  const lock = await lockFolder(dataDir);
  if ('openChannel' in lock) {
    throw new Failure(
      `${dataDir} is already being served at ${lock.url}, by process ${lock.pid}. ` +
        'Stop that server, or choose another folder with --data.',
    );
  }

  const workerd = new Workerd(dataDir, lock.token);
  let stopped: Promise<void> | undefined;
  const stop = (): Promise<void> => {
    lock.announce();
    stopped ??= workerd.close().finally(lock.release);
    return stopped;
  };
  try {
    const setup = readWorkerSetup();
    const site: Site = {
      port: 0,
      worker: {
        ...setup.options,
        modulesRoot: workerDir,
        modules: [{ type: 'ESModule', path: join(workerDir, 'index.js') }],
        assets: { ...setup.assets, directory: assetsDir },
        bindings: { TICKET_SECRETS: openDataFolder(dataDir), HOLD: settings.hold ? 'on' : 'off' },
      },
      onLog({ level, message }) {
        if (level === 'error') console.error(message);
        else if (settings.logsRequests) console.log(message);
      },
    };
    // Workerd answers as soon as it starts, so it migrates on a port that nobody knows.
    await workerd.open((db) => migrate(db, setup.migrations), site);
    if (port !== 0) await workerd.run({ ...site, port });
    const url = await workerd.siteUrl();
    lock.announce({ url, relayUrl: workerd.relayUrl });
    return { url, stop };
  } catch (error) {
    await stop().catch(() => {});
    if (error instanceof Failure) throw error;
    if (codeOf(error) === 'ERR_ADDRESS_IN_USE') throw portTaken(port);
    throw new Failure(`The server could not start on the data in ${dataDir}: ${reasonFor(error)}`);
  }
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
