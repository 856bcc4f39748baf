#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { escapeUnseen } from '../src/engine/quote.ts';
import type { Command } from './command.ts';
import { approveCommand } from './commands/approve.ts';
import { backupCommand } from './commands/backup.ts';
import { banCommand } from './commands/ban.ts';
import { checkCommand } from './commands/check.ts';
import { dealCommand } from './commands/deal.ts';
import { floorCommand } from './commands/floor.ts';
import { pruneCommand } from './commands/prune.ts';
import { removeCommand } from './commands/remove.ts';
import { repeatCommand } from './commands/repeat.ts';
import { restoreCommand } from './commands/restore.ts';
import { reviewCommand } from './commands/review.ts';
import { serveCommand } from './commands/serve.ts';
import { signInCommand } from './commands/sign-in.ts';
import { signOutCommand } from './commands/sign-out.ts';
import { solveCommand } from './commands/solve.ts';
import { unbanCommand } from './commands/unban.ts';
import { verifyCommand } from './commands/verify.ts';
import { wordsCommand } from './commands/words.ts';
import { codeOf, Failure, UsageError } from './failure.ts';
import { inPackage } from './package-root.ts';

const PROGRAM = 'solitaire-th';

const COMMANDS = new Map<string, Command>([
  ['serve', serveCommand],
  ['deal', dealCommand],
  ['verify', verifyCommand],
  ['solve', solveCommand],
  ['sign-in', signInCommand],
  ['sign-out', signOutCommand],
  ['review', reviewCommand],
  ['approve', approveCommand],
  ['remove', removeCommand],
  ['restore', restoreCommand],
  ['ban', banCommand],
  ['unban', unbanCommand],
  ['floor', floorCommand],
  ['words', wordsCommand],
  ['check', checkCommand],
  ['prune', pruneCommand],
  ['backup', backupCommand],
  ['repeat', repeatCommand],
]);

const HELP_FLAGS = ['--help', '-h'];
const VERSION_FLAGS = ['--version', '-v'];

async function main([name, ...args]: string[]): Promise<void> {
  if (name === undefined) throw new UsageError(`Give a command.\n\n${describeCommands()}\n`);
  if (name === 'help' || HELP_FLAGS.includes(name)) return console.log(describeProgram());
  if (VERSION_FLAGS.includes(name)) return console.log(readVersion());

  const command = COMMANDS.get(name);
  if (!command) throw new UsageError(`There is no command "${name}".`);
  // After `--`, even `-h` is somebody's name.
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  if (flags.some((arg) => HELP_FLAGS.includes(arg))) {
    const { usage, summary, details } = command;
    return console.log(`Usage: ${PROGRAM} ${name} ${usage}\n\n${summary}.\n\n${details}`);
  }
  await command.run(args);
}

function describeProgram(): string {
  return [
    `Usage: ${PROGRAM} <command> [options]`,
    '',
    describeCommands(),
    '',
    'Options:',
    '  -h, --help     Show this, or after a command, its own help',
    '  -v, --version  Show the version',
  ].join('\n');
}

function describeCommands(): string {
  const forms = [...COMMANDS].map(([name, { usage }]) => `${name} ${usage}`);
  const width = Math.max(...forms.map((form) => form.length));
  const lines = [...COMMANDS.values()].map(
    ({ summary }, index) => `  ${forms[index]?.padEnd(width)}  ${summary}`,
  );
  return ['Commands:', ...lines].join('\n');
}

function readVersion(): string {
  return JSON.parse(readFileSync(inPackage('package.json'), 'utf8')).version;
}

// A reader such as `head` may leave early. That is not a fault, and there is no one left to tell.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error;
  process.exit();
});

main(process.argv.slice(2)).catch((error: Error) => {
  const misused = error instanceof UsageError || codeOf(error)?.startsWith('ERR_PARSE_ARGS');
  if (!misused && !(error instanceof Failure)) throw error;
  // Node's advice on an unknown option fits only a name that starts with a hyphen.
  const message = error.message.replace(/ To specify a positional argument.*/, '');
  // A message may repeat what was typed, or what a file holds.
  console.error(`${PROGRAM}: ${message.split(/\r?\n/).map(escapeUnseen).join('\n')}`);
  if (misused) console.error(`Try "${PROGRAM} --help".`);
  process.exitCode = misused ? 2 : 1;
});
