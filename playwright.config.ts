import { defineConfig } from '@playwright/test';
import { findChromium, findQuickChromium } from './scripts/chromium.js';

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
];

/** What tests do without and benchmarks must not: processes that are started and never needed. */
const LEAN_FEATURES_OFF = ['SpareRendererForSitePerProcess', 'RenderDocument'];
const LEAN_FLAGS = [
  '--disable-gpu',
  '--disable-software-rasterizer',
  '--disable-site-isolation-trials',
];

function launching(featuresOff: string[], flags: string[] = [], executablePath = findChromium()) {
  const args = [`--disable-features=${featuresOff.join(',')}`, ...flags];
  return { launchOptions: { executablePath, args } };
}

export default defineConfig({
  projects: [
    // Only this one is part of `npm test`.
    {
      name: 'browser',
      testDir: 'tests/browser',
      use: launching([...FEATURES_OFF, ...LEAN_FEATURES_OFF], LEAN_FLAGS, findQuickChromium()),
    },
    ...['bench', 'pictures', 'engines', 'simulation', 'samples'].map((name) => ({
      name,
      testDir: `tests/${name}`,
    })),
  ],
  fullyParallel: true,
  forbidOnly: true,
  // One more than the cores of a small machine, since a test spends part of its time waiting.
  workers: 3,
  reporter: 'list',
  // Generous, so that a busy machine makes a run slow and not red.
  timeout: 150_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 390, height: 844 },
    locale: 'en-GB',
    ...launching(FEATURES_OFF),
  },
});
