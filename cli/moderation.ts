import { parseArgs } from 'node:util';
import type { Values } from '../worker/database/parameters.ts';
import type { Row } from './database.ts';
import { UsageError } from './failure.ts';

export const PLACE_USAGE = '--data DIR | --remote';

export const PLACE_HELP = [
  '  --data DIR  The folder that serve keeps its data in; it may be running',
  '  --remote    The deployed site, through the account that wrangler is signed in to',
].join('\n');

export interface Moderation {
  /** The win's id or the name, as typed. */
  subject: string;
  /** Runs a batch with its named parameters, and gives its last statement's rows. */
  run(batch: string[], parameters: Values): Promise<Row[]>;
}

/** Reads the arguments of `remove` and `ban`. Neither can be undone, so there is no default place. */
export function parseModeration(args: string[], misuse: string): Moderation {
  const { values, positionals } = parseArgs({
    args,
    options: { data: { type: 'string' }, remote: { type: 'boolean', default: false } },
    allowPositionals: true,
  });
  const { data, remote } = values;
  const [subject, ...extra] = positionals;
  if (subject === undefined || extra.length > 0) throw new UsageError(misuse);
  if (remote ? data !== undefined : !data) {
    throw new UsageError('Give either --data DIR or --remote.');
  }

  return {
    subject,
    // Loaded late, so that the other commands do not wait for Miniflare.
    run: async (batch, parameters) =>
      data
        ? (await import('./local-database.ts')).runLocally(data, batch, parameters)
        : (await import('./remote-database.ts')).runRemotely(batch, parameters),
  };
}
