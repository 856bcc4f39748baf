// node scripts/build.js [app] [worker] [cli]: builds what has changed, of these or of all three.
import { exitWith } from './exit.js';
import { buildTargets, TARGETS } from './targets.js';

const all = Object.keys(TARGETS);
const asked = process.argv.length > 2 ? process.argv.slice(2) : all;

if (asked.some((name) => !all.includes(name))) {
  console.error(`The targets are: ${all.join(', ')}.`);
  process.exit(2);
}
await buildTargets(/** @type {import('./targets.js').Target[]} */ (asked)).catch(exitWith);
