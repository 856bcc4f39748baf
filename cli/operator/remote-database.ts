import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { replaceParameters, type Values } from '../../worker/database/parameters.ts';
import type { Row } from '../database.ts';
import { Failure, reasonFor } from '../failure.ts';
import { readWorkerSetup } from '../worker-setup.ts';

/**
 * Runs a batch on the deployed database, and gives each statement's rows.
 * Wrangler holds the sign-in. It sends the statements in one request, which D1 runs as a batch.
 */
export function runRemotely(batch: string[], values: Values): Row[][] {
  const { accountId, databaseName } = readWorkerSetup().remote;
  // It all goes in one argument, whose length the system limits.
  const compact = batch.join(';').replace(/\n\s*/g, ' ');
  const sql = replaceParameters(compact, (name) => makeLiteral(values[name] ?? null));

  const folder = mkdtempSync(join(tmpdir(), 'solitaire-th-'));
  try {
    // Given a configuration without the database, wrangler finds it by name and needs no id.
    const config = join(folder, 'wrangler.json');
    writeFileSync(config, JSON.stringify({ account_id: accountId }));
    const args = ['d1', 'execute', databaseName, '--remote', '--json', '--config', config];
    const { status, stdout, stderr, error } = spawnSync(
      process.execPath,
      [findWrangler(), ...args, `--command=${sql}`],
      { encoding: 'utf8', maxBuffer: Infinity },
    );
    if (error) throw new Failure(`Wrangler could not be run: ${reasonFor(error)}.`);
    if (status !== 0) throw new Failure(explain((stderr + stdout).trim()));
    // A notice, such as that a proxy is in use, may come before the JSON.
    const results: { results: Row[] }[] = JSON.parse(stdout.slice(stdout.search(/^\[/m)));
    return results.map((result) => result.results);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function explain(output: string): string {
  const isOlder = /no such (table|column|index)/.test(output);
  const advice = isOlder ? '\nThe site is older than this command. Deploy first.' : '';
  return `Wrangler failed:\n${output}${advice}`;
}

/** Wrangler cannot bind parameters. In hex, no name can end the string or the statement. */
function makeLiteral(value: Values[string]): string {
  if (typeof value !== 'string') return String(value);
  // A list of ids would be twice as long.
  if (/^\[[\da-f",]*\]$/.test(value)) return `'${value}'`;
  return `CAST(x'${Buffer.from(value).toString('hex')}' AS TEXT)`;
}

/** A checkout has it. The package leaves it out, since only --remote would use it. */
function findWrangler(): string {
  try {
    return createRequire(import.meta.url).resolve('wrangler');
  } catch {
    throw new Failure(
      '--remote needs wrangler. Install it beside this package, or use a checkout.',
    );
  }
}
