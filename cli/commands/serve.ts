import { isIP } from 'node:net';
import { parseArgs } from 'node:util';
import { quote } from '../../src/engine/quote.ts';
import type { Command } from '../command.ts';
import { reasonFor, UsageError } from '../failure.ts';
import { isInsecure } from '../listening.ts';
import type { LocalServer, ServerSettings } from '../server.ts';
import { catchWorkerd } from '../workerd-watch.ts';

const DEFAULT_PORT = '8787';
const DEFAULT_DATA = '.data';
const MAX_PORT = 65_535;
const STOP_SIGNALS: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

export const serveCommand: Command = {
  usage: '[--port N] [--data DIR] [options]',
  summary: 'Run the app and its server on this machine',
  details: [
    `  --port N    The port (default ${DEFAULT_PORT}; 0 takes any free one)`,
    `  --data DIR  Where the database and the secret are kept (default ${DEFAULT_DATA})`,
    '  --log       Print a line of JSON for each API request',
    '',
    '  --host ADDRESS  Listen there and not on 127.0.0.1; 0.0.0.0 is all of IPv4',
    '  --cert FILE     Serve HTTPS with this certificate, which a phone needs for ranked play',
    "  --key FILE      The certificate's private key",
    "  --trust-proxy   Take each player's address from a reverse proxy's X-Forwarded-For",
    '  --hold          Keep doubted wins off the tables until they are approved; this is',
    '                  the default with --trust-proxy, or a --host that others can reach',
    '  --no-hold       Only mark doubted wins',
    '  --new-secret    Sign tickets with a new secret from now on, and keep the old ones',
  ].join('\n'),

  async run(args) {
    const settings = readSettings(args);
    // Loaded late, so that the other commands do not wait for Miniflare.
    const { startServer } = await import('../server.ts');
    const [server, workerd] = await catchWorkerd(() => startServer(settings));
    let isStopping = false;
    const stop = (exitCode: number): void => {
      if (isStopping) return;
      isStopping = true;
      server.stop().then(
        () => process.exit(exitCode),
        (error) => {
          console.error(`solitaire-th: ${reasonFor(error)}`);
          process.exit(1);
        },
      );
    };
    workerd?.once('exit', (code, signal) => {
      if (isStopping) return;
      // Ctrl+C reaches both processes, and workerd may hear of it first.
      const wasAsked = signal === null ? code === 0 : STOP_SIGNALS.includes(signal);
      if (!wasAsked) console.error('solitaire-th: The server has stopped unexpectedly.');
      stop(wasAsked ? 0 : 1);
    });
    for (const signal of STOP_SIGNALS) {
      // Miniflare's own handlers exit without waiting for workerd to let go of the port and data.
      process.removeAllListeners(signal);
      process.on(signal, () => stop(0));
    }
    console.log(describeAddresses(server));
  },
};

function readSettings(args: string[]): ServerSettings {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', default: DEFAULT_PORT },
      data: { type: 'string', default: DEFAULT_DATA },
      hold: { type: 'boolean' },
      'no-hold': { type: 'boolean' },
      'trust-proxy': { type: 'boolean' },
      log: { type: 'boolean' },
      host: { type: 'string' },
      cert: { type: 'string' },
      key: { type: 'string' },
      'new-secret': { type: 'boolean' },
    },
  });
  const { port, data, cert, key } = values;
  if (!/^\d+$/.test(port) || Number(port) > MAX_PORT) {
    throw new UsageError(`--port takes a number from 0 to ${MAX_PORT}, not ${quote(port)}.`);
  }
  if (!data) throw new UsageError('--data takes a folder.');
  const host = values.host?.replace(/^\[(.*)\]$/, '$1');
  if (host !== undefined && !isIP(host) && !/^[\w.-]+$/.test(host)) {
    throw new UsageError(`--host takes an address alone, such as 0.0.0.0, not ${quote(host)}.`);
  }
  if ((cert ?? key) !== undefined && !(cert && key)) {
    throw new UsageError('--cert and --key each take a file, and go together.');
  }
  if (values.hold && values['no-hold']) throw new UsageError('Give --hold or --no-hold, not both.');
  const switches = {
    hold: values['no-hold'] ? false : values.hold,
    trustProxy: values['trust-proxy'],
    logsRequests: values.log,
    newSecret: values['new-secret'],
  };
  return { port: Number(port), dataDir: data, host, cert, key, ...switches };
}

function describeAddresses({ url, networkUrls }: LocalServer): string {
  const lines = [
    `Solitaire TH is ready at ${url}`,
    ...networkUrls.map((other) => `Other devices can reach it at ${other}`),
  ];
  if ([url, ...networkUrls].some(isInsecure)) {
    lines.push(
      'Without --cert and --key, other devices get only practice deals, and no offline play.',
    );
  }
  return lines.join('\n');
}
