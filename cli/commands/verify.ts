import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { escapeUnseen } from '../../src/engine/quote.ts';
import { type Verdict, verify } from '../../src/engine/verify.ts';
import { rerunWithOneArena, wastesAddressSpace } from '../address-space.ts';
import type { Command } from '../command.ts';
import { Failure, reasonFor, UsageError } from '../failure.ts';
import { LIMITS_HELP, refuse } from '../reading/faults.ts';
import { MAX_STRAYS } from '../reading/limits.ts';
import { readValues } from '../reading/values.ts';
import { findGame } from '../typed-deals.ts';

/** What `curl` passes on when the server gives no replay. */
const ErrorReplySchema = v.object({
  error: v.object({ message: v.pipe(v.string(), v.maxLength(1_000)) }),
});

export const verifyCommand: Command = {
  usage: '[FILE]',
  summary: 'Check replays, and print a verdict for each',
  details: [
    'Reads one JSON value, an array, or JSON Lines, from FILE or standard input.',
    'A replay is { "game", "seed", "actions", "times" }.',
    `One replay may have up to ${LIMITS_HELP}.`,
    'The input may have any number of replays.',
    'Prints one verdict a line, as JSON, and exits 1 if any replay is refused.',
  ].join('\n'),

  async run(args) {
    const [file = '-', ...extra] = parseArgs({ args, allowPositionals: true }).positionals;
    if (extra.length > 0) throw new UsageError('verify takes one file at most.');
    if (wastesAddressSpace()) return rerunWithOneArena();

    let count = 0;
    let strays = 0;
    for await (const found of readValues(readBytes(file))) {
      strays = 'value' in found && isLikeReplay(found.value) ? 0 : strays + 1;
      if (strays > MAX_STRAYS) {
        const most = MAX_STRAYS.toLocaleString('en');
        throw new Failure(`Reading stopped: over ${most} values in a row are not replays.`);
      }
      const verdict = 'value' in found ? judge(found.value) : refuse(found.fault, found.line);
      count++;
      if (!verdict.ok) process.exitCode = 1;
      if (!process.stdout.write(`${JSON.stringify(verdict)}\n`)) {
        await once(process.stdout, 'drain');
      }
    }
    if (count === 0) console.error('There were no replays to verify.');
  },
};

async function* readBytes(file: string): AsyncGenerator<Buffer> {
  try {
    yield* file === '-' ? process.stdin : createReadStream(file);
  } catch (error) {
    throw new UsageError(`Cannot read ${file}: ${reasonFor(error)}.`);
  }
}

function isLikeReplay(value: unknown): value is { actions: unknown; game?: unknown } {
  return typeof value === 'object' && value !== null && 'actions' in value;
}

function judge(value: unknown): Verdict {
  if (!isLikeReplay(value) && v.is(ErrorReplySchema, value)) {
    const message = `This is a server's error, not a replay: ${escapeUnseen(value.error.message)}`;
    return { ok: false, code: 'bad-request', message };
  }
  if (!isLikeReplay(value) || typeof value.game !== 'string') return verify(value);
  return verify({ ...value, game: findGame(value.game) ?? value.game });
}
