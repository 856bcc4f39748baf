import { parseArgs } from 'node:util';
import { UsageError } from './failure.ts';
import type { Row } from './local-database.ts';

export const PLACE_USAGE = '--data DIR | --remote';

export const PLACE_HELP = [
  '  --data DIR  The folder that serve keeps its data in; it may be running',
  '  --remote    The deployed site, through the account that wrangler is signed in to',
].join('\n');

export interface Moderation {
  /** The seed or name, as typed. */
  subject: string;
  /** Runs a batch with `value` as ?1, and gives its last statement's rows. */
  run(batch: string[], value: string): Promise<Row[]>;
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
    run: async (batch, value) =>
      data
        ? (await import('./local-database.ts')).runLocally(data, batch, value)
        : (await import('./remote-database.ts')).runRemotely(batch, value),
  };
}
