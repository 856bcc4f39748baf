// npm run bench|check|make -- <name> [arguments]: the tasks that `npm test` leaves out.
import { spawnSync } from 'node:child_process';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installDependencies } from './dependencies.js';
import { exitWith } from './exit.js';
import { inCheckout } from './root.js';

/** @typedef {(args: string[]) => Promise<void> | void} Task */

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

/**
 * In a process of its own, so that the bundler's memory and threads are not measured.
 * @type {(script: string, args?: string[]) => void}
 */
function runNode(script, args = []) {
  const { status } = spawnSync(process.execPath, [inCheckout(script), ...args], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** @type {(file: string) => Task} Node 20 runs no TypeScript, so it is bundled first. */
const bundled = (file) => async (args) => {
  const name = basename(file, '.ts');
  const { build } = await import('vite');
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    root: inCheckout(),
    plugins: [leaveScripts],
    build: { ssr: inCheckout(file), outDir: `dist/bench/${name}`, target: 'node20.19' },
  });
  runNode(`dist/bench/${name}/${name}.js`, args);
};

/** @type {(project: string, ...flags: string[]) => Task} */
const inBrowser =
  (project, ...flags) =>
  (args) => {
    runNode('scripts/build.js');
    runNode('scripts/chromium.js');
    runNode('node_modules/@playwright/test/cli.js', [
      'test',
      `--project=${project}`,
      ...flags,
      ...args,
    ]);
  };

const BENCHMARKS = 'coach cold difficulty doubt hint review solver tables verify'.split(' ');

/** @type {Record<string, Record<string, Task>>} */
const TASKS = {
  bench: {
    ...Object.fromEntries(BENCHMARKS.map((name) => [name, bundled(`tests/bench/${name}.ts`)])),
    ui: inBrowser('bench', '--workers=1'),
  },
  check: {
    browser: inBrowser('browser'),
    daily: bundled('tests/bench/daily.ts'),
    engines: inBrowser('engines', '--workers=1'),
    load: bundled('tests/bench/load.ts'),
    package: (args) => runNode('scripts/prove-package.js', args),
    simulation: inBrowser('simulation'),
  },
  make: {
    fit: bundled('scripts/fit/main.ts'),
    icons: (args) => runNode('scripts/icons.js', args),
    pictures: inBrowser('pictures'),
    sample: inBrowser('samples'),
  },
};

const [kind = '', name = '', ...args] = process.argv.slice(2);
const tasks = new Map(Object.entries(TASKS[kind] ?? {}));
const task = tasks.get(name);
if (!task) {
  console.error(`Usage: npm run ${kind} -- <${[...tasks.keys()].join(' | ')}> [arguments]`);
  process.exit(2);
}
await installDependencies()
  .then(() => task(args))
  .catch(exitWith);
