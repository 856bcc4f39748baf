import { Hono } from 'hono';
import type { Env } from '../env.ts';
import { readSecrets } from '../tickets.ts';

/** Fails on a database that is unreachable or not migrated, and reads no row of one that is. */
const TOUCH_TABLES = 'SELECT 1 FROM wins, entries, counts, bans, players LIMIT 0';

export const healthRoutes = new Hono<Env>();

// Asks for what a win needs: a secret, and the primary. Either throws, which answers 503.
healthRoutes.get('/', async (c) => {
  readSecrets(c.env);
  await c.env.DB.prepare(TOUCH_TABLES).all();
  return c.json({ ok: true });
});
