import { applyD1Migrations } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { afterEach, beforeAll, beforeEach, vi } from 'vitest';
import { emptyDatabase, NOW } from './fixtures.ts';

beforeAll(() => applyD1Migrations(env.DB, env.MIGRATIONS));

beforeEach(async () => {
  vi.setSystemTime(NOW);
  await emptyDatabase();
});

afterEach(() => {
  vi.restoreAllMocks();
});
