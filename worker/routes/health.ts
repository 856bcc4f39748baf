import { Hono } from 'hono';
import { isDamage } from '../database/damage.ts';
import type { Env } from '../env.ts';
import { logFailure } from '../log.ts';
import { refusal, refuse } from '../refusals.ts';
import { readSecrets, signerOf } from '../tickets.ts';

const TABLES = ['wins', 'entries', 'counts', 'bans', 'players'];
/** A row of each, since SQLite finds no damage in pages that it does not read. */
const TOUCH_TABLES = `SELECT ${TABLES.map((table) => `(SELECT 1 FROM ${table} LIMIT 1)`).join(', ')}`;
/** In the cache, which needs no database. A restarted `serve` forgets it, and checks every page. */
const DAMAGE_NOTE = 'https://health.invalid/damage';
const DAMAGE_NOTE_SECONDS = 3_600;

export const healthRoutes = new Hono<Env>();

// Asks for what a win needs: a secret, and the primary.
healthRoutes.get('/', async (c) => {
  const version = c.env.VERSION;
  let failing = 'secret';
  try {
    signerOf(readSecrets(c.env));
    failing = 'database';
    await c.env.DB.prepare(TOUCH_TABLES).all();
    if (await caches.default.match(DAMAGE_NOTE).catch((error) => logFailure('cache', error))) {
      throw new Error('A request has lately found damage in the database');
    }
    return c.json({ ok: true, version });
  } catch (error) {
    logFailure('request', error);
    const refused = refuse(refusal('unavailable'));
    return Response.json({ ...(await refused.json<object>()), failing, version }, refused);
  }
});

/** Makes health fail after damage that another request has met, in pages that it does not read. */
export async function noteDamage(error: unknown): Promise<void> {
  if (!isDamage(error)) return;
  const headers = { 'Cache-Control': `max-age=${DAMAGE_NOTE_SECONDS}` };
  await caches.default
    .put(DAMAGE_NOTE, new Response('damaged', { headers }))
    .catch((failure) => logFailure('cache', failure));
}
