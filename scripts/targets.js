import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { installDependencies } from './dependencies.js';
import { withLock } from './lock.js';
import { inCheckout } from './root.js';

const TOOLCHAIN = [
  'package.json',
  'package-lock.json',
  'tsconfig.base.json',
  'scripts/bundle.js',
  'scripts/licence-notices.js',
  'scripts/credits',
];

/** What each build reads, and one file that it writes. */
export const TARGETS = {
  app: {
    // The site gives notice of the Worker's packages too.
    inputs: ['src', 'worker', 'public', 'index.html', 'vite.config.ts', 'scripts'],
    output: 'dist/app/index.html',
  },
  worker: {
    inputs: ['worker', 'src/engine', 'src/protocol', 'wrangler.toml'],
    output: 'dist/worker/index.js',
  },
  cli: {
    inputs: ['cli', 'src', 'worker'],
    output: 'dist/cli/main.js',
  },
};

/** @typedef {keyof typeof TARGETS} Target */

/**
 * Builds those of the targets whose inputs have changed. Writes nothing to standard output.
 * @param {Target[]} targets
 */
export async function buildTargets(targets) {
  for (const target of targets) {
    const fingerprint = fingerprintOf(target);
    if (isBuilt(target, fingerprint)) continue;
    await installDependencies();
    await withLock(() => {
      // Whoever held the lock may have built it meanwhile.
      if (!isBuilt(target, fingerprint)) bundle(target, fingerprint);
    });
  }
}

/**
 * @param {Target} target
 * @param {string} fingerprint
 */
function bundle(target, fingerprint) {
  rmSync(stampOf(target), { force: true });
  // In a process of its own, so that a server does not carry the bundler's memory for life.
  const { status } = spawnSync(process.execPath, [inCheckout('scripts/bundle.js'), target], {
    cwd: inCheckout(),
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) throw new Error(`The ${target} build failed.`);
  writeFileSync(stampOf(target), fingerprint);
}

/**
 * @param {Target} target
 * @param {string} fingerprint
 */
function isBuilt(target, fingerprint) {
  const stamp = stampOf(target);
  if (!existsSync(stamp) || !existsSync(inCheckout(TARGETS[target].output))) return false;
  return readFileSync(stamp, 'utf8') === fingerprint;
}

/** @param {Target} target */
function stampOf(target) {
  return inCheckout(`dist/.${target}-inputs`);
}

/**
 * By content, since Git and file copies give no useful modification times.
 * @param {Target} target
 */
function fingerprintOf(target) {
  const hash = createHash('sha256');
  for (const file of [...TOOLCHAIN, ...TARGETS[target].inputs].flatMap(listFiles)) {
    hash.update(`${file}\0`).update(readFileSync(inCheckout(file)));
  }
  return hash.digest('hex');
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function listFiles(path) {
  const stats = statSync(inCheckout(path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  const names = readdirSync(inCheckout(path)).sort();
  return names.flatMap((name) => listFiles(`${path}/${name}`));
}
