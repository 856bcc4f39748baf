import './scripts/wrangler-offline.js';
import { mkdirSync } from 'node:fs';
import { cloudflareTest, readD1Migrations } from '@cloudflare/vitest-pool-workers';
import { defineConfig } from 'vitest/config';
import { inCheckout } from './scripts/root.js';

// Generous, so that a busy machine makes a run slow and not red.
const patience = { testTimeout: 60_000, hookTimeout: 60_000 };

const inWorkerd = cloudflareTest(async () => {
  // Wrangler insists on the assets' folder, though the app may not be built yet.
  mkdirSync(inCheckout('dist/app'), { recursive: true });
  return {
    wrangler: { configPath: inCheckout('wrangler.toml') },
    miniflare: {
      bindings: { MIGRATIONS: await readD1Migrations(inCheckout('worker/migrations')) },
    },
  };
});

export default defineConfig({
  test: {
    // The default leaves one core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    projects: [
      // The source's modules keep at most a cache, so these can share what they import.
      { test: { ...patience, isolate: false, name: 'unit', include: ['tests/unit/**/*.test.ts'] } },
      {
        test: {
          ...patience,
          name: 'cli',
          include: ['tests/cli/**/*.test.ts'],
          globalSetup: 'tests/cli/build.ts',
        },
      },
      {
        plugins: [inWorkerd],
        test: {
          ...patience,
          name: 'worker',
          include: ['tests/worker/**/*.test.ts'],
          setupFiles: 'tests/worker/setup.ts',
          // These are CommonJS, which workerd takes only once it is bundled.
          deps: { optimizer: { ssr: { enabled: true, include: ['obscenity', 'naughty-words'] } } },
        },
      },
    ],
  },
});
