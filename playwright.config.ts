import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.js';

const FEATURES_OFF = [
  // Two hidden pages that Chromium loads for every window: a third of the suite's time.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // Other browsers never try a failed `import()` again, and so the tests' browser must not.
  'ModuleMapDoNotCacheFailedFetch',
  // This list replaces Playwright's own, so these are repeated from it.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'ThirdPartyStoragePartitioning',
].join(',');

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
    launchOptions: { executablePath: findChromium(), args: [`--disable-features=${FEATURES_OFF}`] },
  },
});
