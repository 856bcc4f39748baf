// Run as a script, this makes sure that the browser tests have a Chromium, or fails saying why.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { inCheckout } from './root.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

/** @param {string} name */
const onPath = (name) =>
  (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));

/**
 * `CHROME_PATH`, else one on PATH, else Playwright's own.
 * @returns {string | undefined}
 */
export function findChromium() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) {
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, and there is no such file.`);
  }
  return (
    CHROME_PATH ||
    [...NAMES.flatMap(onPath), chromium.executablePath()].find((path) => existsSync(path))
  );
}

/** Chromium without its windows, which opens a page sooner, or else the whole one. */
export function findQuickChromium() {
  const shell = onPath('chromium-headless-shell').find((path) => existsSync(path));
  return (!process.env.CHROME_PATH && shell) || findChromium();
}

/**
 * @param {string} command
 * @param {string[]} args
 */
function succeeds(command, args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { stdio: 'inherit', env }).status === 0;
}

/** @param {string} name */
const fromApt = (name) =>
  succeeds('apt-get', ['install', '--yes', '--no-install-recommends', name]);

function install() {
  const fromDebian =
    process.getuid?.() === 0 && succeeds('apt-get', ['update']) && fromApt('chromium');
  // The tests do without the shell where Debian has none.
  if (fromDebian) return void fromApt('chromium-headless-shell');
  const playwright = inCheckout('node_modules/@playwright/test/cli.js');
  succeeds(process.execPath, [playwright, 'install', '--no-shell', 'chromium']);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (!findChromium()) install();
  if (!findChromium()) {
    console.error('The browser tests need Chromium. Install it, or set CHROME_PATH.');
    process.exit(1);
  }
}
