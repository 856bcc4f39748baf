// node scripts/bench.js tests/bench/NAME.ts [args]: bundles that file into dist/bench and runs it.
import { spawnSync } from 'node:child_process';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installDependencies } from './dependencies.js';
import { exitWith } from './exit.js';
import { inCheckout } from './root.js';

const [file, ...args] = process.argv.slice(2);
if (!file) {
  console.error('Usage: node scripts/bench.js tests/bench/NAME.ts [args]');
  process.exit(2);
}
const name = basename(file, '.ts');
const outDir = inCheckout(`dist/bench/${name}`);

/**
 * The scripts are imported from where they are, since they find the checkout by their own address.
 * @type {import('vite').Plugin}
 */
const leaveScripts = {
  name: 'leave-scripts',
  enforce: 'pre',
  resolveId(id, importer) {
    const [script] = /scripts\/[\w-]+\.js$/.exec(resolve(importer ?? '', '..', id)) ?? [];
    return script && { id: pathToFileURL(inCheckout(script)).href, external: true };
  },
};

await installDependencies().catch(exitWith);
const { build } = await import('vite');
await build({
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  root: inCheckout(),
  plugins: [leaveScripts],
  build: { ssr: resolve(file), outDir, target: 'node20.19' },
}).catch(exitWith);

// In a process of its own, so that the bundler's memory and threads are not measured.
const { status } = spawnSync(process.execPath, [`${outDir}/${name}.js`, ...args], {
  stdio: 'inherit',
});
process.exit(status ?? 1);
