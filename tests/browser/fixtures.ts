import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { startServer } from '../../dist/cli/server.js';
import { findChromium } from '../../scripts/chromium.js';
import { signTicket } from '../../worker/tickets.ts';

export { expect };

async function withFolder(use) {
  const folder = mkdtempSync(join(tmpdir(), 'solitaire-th-'));
  await use(folder);
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** Any uncaught error, or anything that the Content-Security-Policy blocks, fails the test. */
function watch(context, faults) {
  context.on('weberror', (event) => faults.push(event.error().stack));
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  return context;
}

/** Presses through each celebration, as a player in a hurry does, so that no test waits it out. */
async function hurry(context) {
  await context.addInitScript(() => {
    const covers = document.getElementsByClassName('celebrating');
    new MutationObserver(() => covers[0]?.click()).observe(document, {
      childList: true,
      subtree: true,
    });
  });
  return context;
}

function withServer(use) {
  return withFolder(async (dataDir) => {
    const server = await startServer({ port: 0, dataDir });
    await use({ ...server, dataDir });
    await server.stop();
  });
}

export const test = base.extend({
  /** The real Worker and D1. Tests in one process share it, so each uses names of its own. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
  server: [({}, use) => withServer(use), { scope: 'worker' }],
  /** For a test that needs tables with nobody else on them. */
  // biome-ignore lint/correctness/noEmptyPattern: as above
  emptyServer: ({}, use) => withServer(use),
  baseURL: ({ server }, use) => use(server.url),
  // biome-ignore lint/correctness/noEmptyPattern: as above
  folder: ({}, use) => withFolder(use),
  // biome-ignore lint/correctness/noEmptyPattern: as above
  faults: async ({}, use) => {
    const faults = [];
    await use(faults);
    expect(faults).toEqual([]);
  },
  watchesCelebrations: [false, { option: true }],
  context: async ({ context, faults, watchesCelebrations }, use) =>
    use(watch(watchesCelebrations ? context : await hurry(context), faults)),
  /** Opens a page in one more browser, which shares nothing with the others. */
  newDevice: async ({ browser, baseURL, viewport, locale, faults }, use) => {
    const contexts = [];
    await use(async () => {
      const options = {
        baseURL,
        viewport,
        locale,
        serviceWorkers: 'block',
        reducedMotion: 'reduce',
      };
      contexts.push(await browser.newContext(options));
      return watch(await hurry(contexts.at(-1)), faults).newPage();
    });
    for (const context of contexts) await context.close();
  },
  /** Starts a browser on one profile, closing the one before: a restart that keeps storage. */
  launch: async ({ playwright, launchOptions, baseURL, viewport, locale, folder, faults }, use) => {
    let context = null;
    await use(async (options = {}) => {
      await context?.close();
      // The headless shell has no Background Sync, and installs nothing.
      const executablePath = findChromium();
      const all = { ...launchOptions, executablePath, baseURL, viewport, locale, ...options };
      context = await playwright.chromium.launchPersistentContext(join(folder, 'profile'), all);
      return watch(await hurry(context), faults).newPage();
    });
    await context?.close();
  },
});

/**
 * For `test.use`. Filling the service worker's cache is a fifth of a short test, so only a test with
 * `@offline` in its title gets one.
 */
export const UNINSTALLED = {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
  serviceWorkers: ({}, use, { tags }) => use(tags.includes('@offline') ? 'allow' : 'block'),
};

/** The same, and with no animation, for tests that are not about how cards move. */
export const LEAN = { ...UNINSTALLED, contextOptions: { reducedMotion: 'reduce' } };

export function uniqueName() {
  return `Mali ${crypto.randomUUID().slice(0, 8)}`;
}

/** The first row with a name, or null. */
export async function ownEntry(server, game, name, query = '') {
  for (let after = ''; after !== null; ) {
    // With `name`, a page is never stale.
    const address = `${server.url}/api/tables/${game}?name=&limit=100&after=${after}&${query}`;
    const { entries, next } = await (await fetch(address)).json();
    const entry = entries.find((each) => each.name === name);
    if (entry) return entry;
    after = next && encodeURIComponent(next);
  }
  return null;
}

/** A ticket that this server could have issued `ageMs` ago, signed with the secret in its folder. */
export function pastTicket(server, ageMs) {
  const secret = readFileSync(join(server.dataDir, 'ticket-secrets'), 'utf8').trim();
  return signTicket(secret, crypto.randomUUID().replaceAll('-', ''), Date.now() - ageMs);
}

export async function postWin(server, win) {
  const reply = await fetch(`${server.url}/api/wins`, {
    method: 'POST',
    body: JSON.stringify(win),
  });
  expect(reply.status).toBe(200);
  return reply.json();
}
