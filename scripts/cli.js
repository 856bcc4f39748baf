// Runs the command line from a checkout, after building what the command needs.
import { pathToFileURL } from 'node:url';
import { exitWith } from './exit.js';
import { inCheckout } from './root.js';
import { buildTargets, TARGETS } from './targets.js';

const args = process.argv.slice(2);
const serves = args[0] === 'serve' && !args.includes('--help') && !args.includes('-h');
await buildTargets(serves ? ['cli', 'worker', 'app'] : ['cli']).catch(exitWith);

// npm moves to the checkout's root, and keeps where the user was in INIT_CWD. Under any other
// npm script that variable is only inherited, and says nothing about this command.
const { INIT_CWD, npm_lifecycle_script } = process.env;
if (INIT_CWD && npm_lifecycle_script?.includes('scripts/cli.js')) process.chdir(INIT_CWD);

// In this process, so that signals and the exit code need no forwarding.
await import(pathToFileURL(inCheckout(TARGETS.cli.output)).href);
