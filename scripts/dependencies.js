import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { withLock } from './lock.js';
import { inCheckout } from './root.js';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

/** Under another npm command its settings are inherited, so those that matter are spelled out. */
const INSTALL_FLAGS =
  '--include=dev --include=optional --global=false --location=project --dry-run=false --json=false';

/** Runs `npm ci` unless node_modules already holds what the lockfile lists. */
export async function installDependencies() {
  if (isInstalled()) return;
  await withLock(() => {
    if (isInstalled()) return;
    console.error('Installing dependencies…');
    // A shell finds npm.cmd on Windows. Standard output is kept for the command that follows.
    const { status } = spawnSync(`npm ci ${INSTALL_FLAGS}`, {
      cwd: inCheckout(),
      shell: true,
      stdio: ['ignore', process.stderr, process.stderr],
    });
    if (status !== 0) throw new Error('npm ci failed.');
  });
}

/** Goes by npm's own record of its last install, so that one done by hand counts too. */
function isInstalled() {
  const record = inCheckout('node_modules/.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = readPackages(record);
  return Object.entries(readPackages(inCheckout('package-lock.json'))).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

/**
 * @param {string} lockfile
 * @returns {Packages}
 */
function readPackages(lockfile) {
  return JSON.parse(readFileSync(lockfile, 'utf8')).packages;
}
