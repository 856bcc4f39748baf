import { applyD1Migrations } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { afterEach, beforeAll, beforeEach, vi } from 'vitest';
import { emptyDatabase, NOW } from './fixtures.ts';

beforeAll(() => applyD1Migrations(env.DB, env.MIGRATIONS));

beforeEach(async () => {
  vi.setSystemTime(NOW);
  // The Worker logs every request.
  vi.spyOn(console, 'log').mockImplementation(() => {});
  await emptyDatabase();
});

afterEach(() => {
  vi.restoreAllMocks();
});
