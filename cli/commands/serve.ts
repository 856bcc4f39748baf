import { parseArgs } from 'node:util';
import type { Command } from '../command.ts';
import { UsageError } from '../failure.ts';
import { catchWorkerd } from '../workerd-watch.ts';

const DEFAULT_PORT = '8787';
const DEFAULT_DATA = '.data';
const MAX_PORT = 65_535;
const STOP_SIGNALS: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

export const serveCommand: Command = {
  usage: '[--port N] [--data DIR] [--hold] [--log]',
  summary: 'Run the app and its server on this machine',
  details: [
    `  --port N    The port on 127.0.0.1 (default ${DEFAULT_PORT}; 0 takes any free one)`,
    `  --data DIR  Where the database and the secret are kept (default ${DEFAULT_DATA})`,
    '  --hold      Keep doubted wins off the tables until they are approved',
    '  --log       Print a line of JSON for each API request',
  ].join('\n'),

  async run(args) {
    const { values } = parseArgs({
      args,
      options: {
        port: { type: 'string', default: DEFAULT_PORT },
        data: { type: 'string', default: DEFAULT_DATA },
        hold: { type: 'boolean' },
        log: { type: 'boolean' },
      },
    });
    if (!/^\d+$/.test(values.port) || Number(values.port) > MAX_PORT) {
      throw new UsageError(`--port takes a number from 0 to ${MAX_PORT}, not "${values.port}".`);
    }
    if (!values.data) throw new UsageError('--data takes a folder.');

    // Loaded late, so that the other commands do not wait for Miniflare.
    const { startServer } = await import('../server.ts');
    const settings = {
      port: Number(values.port),
      dataDir: values.data,
      hold: values.hold,
      logsRequests: values.log,
    };
    const [server, workerd] = await catchWorkerd(() => startServer(settings));
    let isStopping = false;
    const stop = (exitCode: number): void => {
      isStopping = true;
      void server.stop().finally(() => process.exit(exitCode));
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
    console.log(`Solitaire TH is ready at ${server.url}`);
  },
};
