import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.js';

export default defineConfig({
  // Only `browser` is part of `npm test`.
  projects: ['browser', 'bench', 'pictures', 'engines', 'simulation', 'samples'].map((name) => ({
    name,
    testDir: `tests/${name}`,
  })),
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: 'list',
  // Generous, so that a busy machine makes a run slow and not red.
  timeout: 150_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 390, height: 844 },
    locale: 'en-GB',
    launchOptions: { executablePath: findChromium() },
  },
});
