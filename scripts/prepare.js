// npm's `prepare` hook, which builds the package. It is the only hook that an install from Git runs.
import { realpathSync } from 'node:fs';
import { exitWith } from './exit.js';
import { inCheckout } from './root.js';
import { buildTargets } from './targets.js';

const { npm_command: command, npm_config_global: global, INIT_CWD = '.' } = process.env;

// npm also runs it when a checkout installs its own dependencies. That should stay quick, and each
// command there builds what it needs.
const startedHere = realpathSync(INIT_CWD).startsWith(realpathSync(inCheckout()));
const installsDependencies =
  command === 'ci' || (command === 'install' && startedHere && global !== 'true');

if (!installsDependencies) await buildTargets(['cli', 'worker', 'app']).catch(exitWith);
