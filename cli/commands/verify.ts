import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { parseArgs } from 'node:util';
import { escapeUnseen } from '../../src/engine/quote.ts';
import { type Verdict, verify } from '../../src/engine/verify.ts';
import type { Command } from '../command.ts';
import { reasonFor, UsageError } from '../failure.ts';
import { type Parsed, readValues } from '../json-values.ts';
import { VALUE_LIMIT } from '../long-values.ts';
import { readLines } from '../text-lines.ts';

export const verifyCommand: Command = {
  usage: '[FILE]',
  summary: 'Check replays, and print a verdict for each',
  details: [
    'Reads one JSON value, an array, or JSON Lines, from FILE or standard input.',
    'A replay is { "game", "seed", "actions", "times" }.',
    `One replay may take up to ${VALUE_LIMIT}, and the input any number of them.`,
    'Prints one verdict a line, as JSON, and exits 1 if any replay is refused.',
  ].join('\n'),

  async run(args) {
    const [file = '-', ...extra] = parseArgs({ args, allowPositionals: true }).positionals;
    if (extra.length > 0) throw new UsageError('verify takes one file at most.');

    let count = 0;
    for await (const parsed of readValues(readLines(readBytes(file)))) {
      const verdict = await judge(parsed);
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

async function judge(parsed: Parsed): Promise<Verdict> {
  if (parsed.ok) return verify(parsed.value);
  const subject = `The JSON that starts on line ${parsed.line}`;
  if (parsed.reason === undefined) {
    const message = `${subject} is over the limit of ${VALUE_LIMIT} for one replay.`;
    return { ok: false, code: 'too-large', message };
  }
  const message = `${subject} is not valid: ${escapeUnseen(parsed.reason)}`;
  return { ok: false, code: 'bad-request', message };
}
