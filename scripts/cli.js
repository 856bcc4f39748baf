// Runs the command line from a checkout, after building what the command needs.
import { pathToFileURL } from 'node:url';
import { exitWith } from './exit.js';
import { inCheckout } from './root.js';
import { buildTargets, TARGETS } from './targets.js';

const PARENT_POLL_MS = 200;

/**
 * What a command needs besides the command line itself.
 * @type {Map<string | undefined, import('./targets.js').Target[]>}
 */
const NEEDS = new Map([
  ['serve', ['worker', 'app']],
  ['remove', ['worker']],
  ['ban', ['worker']],
]);

const args = process.argv.slice(2);
const asksHelp = args.includes('--help') || args.includes('-h');
const serves = args[0] === 'serve' && !asksHelp;
const needs = (!asksHelp && NEEDS.get(args[0])) || [];

// Under any other npm script, npm's variables are only inherited and say nothing about us.
if (process.env.npm_lifecycle_script?.includes('scripts/cli.js')) {
  // npm moves to the checkout's root, and keeps where the user was in INIT_CWD.
  process.chdir(process.env.INIT_CWD ?? '.');
  if (serves) endWithParent();
}

await buildTargets(['cli', ...needs]).catch(exitWith);

// In this process, so that signals and the exit code need no forwarding.
await import(pathToFileURL(inCheckout(TARGETS.cli.output)).href);

/** npm passes on only SIGINT and SIGTERM. */
function endWithParent() {
  const parent = process.ppid;
  setInterval(() => {
    if (process.ppid !== parent) process.kill(process.pid, 'SIGTERM');
  }, PARENT_POLL_MS).unref();
}
