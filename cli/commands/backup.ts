import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Command } from '../command.ts';
import { UsageError } from '../failure.ts';
import { SECRETS_FILE } from '../secrets-file.ts';

export const backupCommand: Command = {
  usage: '<DIR> --data DIR',
  summary: 'Copy a local site, running or not',
  details: [
    'The copy has the database and the secrets, and "serve --data" opens it.',
    'It goes in a new or empty folder, once every page of it has been checked.',
    '',
    '  --data DIR  The folder that serve keeps its data in',
  ].join('\n'),

  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      options: { data: { type: 'string' }, remote: { type: 'boolean' } },
      allowPositionals: true,
    });
    const [target, ...extra] = positionals;
    if (values.remote) {
      throw new UsageError(
        'backup copies a local site. For a deployed one, use "wrangler d1 export".',
      );
    }
    if (!target || extra.length > 0) throw new UsageError('backup takes one folder to copy into.');
    if (!values.data) throw new UsageError('Give --data DIR, the folder to copy.');

    // Loaded late, so that the other commands do not wait for Miniflare.
    const { backUp } = await import('../backup.ts');
    const wins = await backUp(values.data, target);
    console.log(`Copied ${values.data} to ${target}, with ${wins} ${wins === 1 ? 'win' : 'wins'}.`);
    if (!existsSync(join(target, SECRETS_FILE))) {
      console.error(`Warning: ${values.data} has no ${SECRETS_FILE}, so nor has the copy.`);
    }
  },
};
