// Run as a script, this makes sure that the browser tests have a Chromium, or fails saying why.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { inCheckout } from './root.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

/**
 * `CHROME_PATH`, else one on PATH, else Playwright's own.
 * @returns {string | undefined}
 */
export function findChromium() {
  const { CHROME_PATH, PATH = '' } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) {
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, and there is no such file.`);
  }
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return CHROME_PATH || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/**
 * @param {string} command
 * @param {string[]} args
 */
function succeeds(command, args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { stdio: 'inherit', env }).status === 0;
}

function install() {
  const fromDebian =
    process.getuid?.() === 0 &&
    succeeds('apt-get', ['update']) &&
    succeeds('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium']);
  if (fromDebian) return;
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
