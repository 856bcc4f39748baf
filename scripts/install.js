import { installDependencies } from './dependencies.js';
import { exitWith } from './exit.js';

await installDependencies().catch(exitWith);
