import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import { join } from 'node:path';
import { isDamage } from '../worker/database/damage.ts';
import { makeDataFolder, openSecrets } from './data-folder.ts';
import { Failure, reasonFor } from './failure.ts';
import { lockFolder } from './folder-lock.ts';
import { type Certificate, makeFront, readCertificate } from './front.ts';
import { checkPort, isLoopback, LOOPBACK, listen, listUrls } from './listening.ts';
import { migrate } from './migrations.ts';
import { inPackage } from './package-root.ts';
import { readWorkerSetup } from './worker-setup.ts';
import { explain, type Site, Workerd } from './workerd.ts';

export interface ServerSettings {
  /** 0 takes any free port. */
  port: number;
  dataDir: string;
  /** The app to serve, if not the one built with this package. */
  assetsDir?: string;
  /** Whether to print a line for each API request. Failures are always printed. */
  logsRequests?: boolean;
  /** Whether doubted wins wait for approval. By default they do if others can reach the site. */
  hold?: boolean;
  /** The address to listen on, if not 127.0.0.1. */
  host?: string;
  /** Whether a reverse proxy is in front, and gives each client's address in X-Forwarded-For. */
  trustProxy?: boolean;
  /** The PEM files of a certificate and its key, to serve HTTPS. */
  cert?: string;
  key?: string;
  /** Whether to put a new secret in front of the folder's own. */
  newSecret?: boolean;
}

export interface LocalServer {
  /** Such as `http://127.0.0.1:8787`. */
  url: string;
  /** Where other devices find a server that listens on every address. */
  networkUrls: string[];
  stop(): Promise<void>;
}

/** Runs the built Worker in workerd. Resolves once it is migrated and answering. */
export async function startServer(settings: ServerSettings): Promise<LocalServer> {
  const { port, dataDir, trustProxy = false, assetsDir = inPackage('dist/app') } = settings;
  if (!existsSync(inPackage('dist/worker')) || !existsSync(assetsDir)) {
    throw new Failure('The app is not built. Run "npm run build" first.');
  }
  const certificate = findCertificate(settings);
  const host = settings.host || LOOPBACK;
  // Before the data is touched, since whatever has the port is probably using that too.
  const address = await checkPort(port, host);
  const hold = settings.hold ?? (trustProxy || !isLoopback(address));

  makeDataFolder(dataDir);
  const lock = await lockFolder(dataDir);
  if ('channel' in lock) {
    throw new Failure(
      `${dataDir} is already being served at ${lock.url}, by process ${lock.pid}. ` +
        'Stop that server, or choose another folder with --data.',
    );
  }

  const workerd = new Workerd(dataDir, lock.token);
  let front: Server | undefined;
  let stopped: Promise<void> | undefined;
  const stop = (): Promise<void> => {
    if (!stopped) lock.announce();
    front?.close().closeAllConnections();
    stopped ??= workerd.close().finally(lock.release);
    return stopped;
  };
  try {
    const site = describeSite({ ...settings, hold }, assetsDir);
    await workerd.open((db) => migrate(db, readWorkerSetup().migrations), site);
    front = makeFront(await workerd.siteUrl(), { certificate, trustProxy });
    await listen(front, port, host);

    const [url, ...networkUrls] = listUrls(front, certificate ? 'https' : 'http', host);
    lock.announce({ url, relayUrl: workerd.relayUrl });
    return { url, networkUrls, stop };
  } catch (error) {
    await stop().catch(() => {});
    if (error instanceof Failure) throw error;
    throw new Failure(`The server could not start on the data in ${dataDir}: ${reasonFor(error)}`);
  }
}

function findCertificate({ cert, key }: ServerSettings): Certificate | undefined {
  if (cert && key) return readCertificate(cert, key);
  if (cert || key) throw new Failure('HTTPS needs both a certificate and its key.');
  return undefined;
}

function describeSite(settings: ServerSettings, assetsDir: string): Site {
  const { dataDir, hold, newSecret, logsRequests } = settings;
  const { options, assets } = readWorkerSetup();
  const workerDir = inPackage('dist/worker');
  let hasToldOfDamage = false;
  return {
    worker: {
      ...options,
      modulesRoot: workerDir,
      modules: [{ type: 'ESModule', path: join(workerDir, 'index.js') }],
      assets: { ...assets, directory: assetsDir },
      bindings: { ...openSecrets(dataDir, newSecret), HOLD: hold ? 'on' : 'off' },
    },
    onLog({ level, message }) {
      if (isDamage(message)) {
        if (!hasToldOfDamage) console.error(explain(dataDir, message).message);
        hasToldOfDamage = true;
        // The Worker's own lines are JSON. Workerd's is a native stack.
        if (!message.startsWith('{')) return;
      }
      if (level === 'error') console.error(message);
      else if (logsRequests) console.log(message);
    },
  };
}
