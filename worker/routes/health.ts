import { Hono } from 'hono';
import { checkDatabase } from '../database/health.ts';
import type { Env } from '../env.ts';
import { logFailure } from '../log.ts';
import { refusal, refuse } from '../refusals.ts';
import { readSecrets } from '../tickets.ts';

export const healthRoutes = new Hono<Env>();

// Asks for what a win needs: a secret, and room in the primary.
healthRoutes.get('/', async (c) => {
  const version = c.env.VERSION;
  let failing = 'secret';
  try {
    readSecrets(c.env);
    failing = 'database';
    await checkDatabase(c.env.DB, Date.now());
    return c.json({ ok: true, version });
  } catch (error) {
    logFailure('request', error);
    const refused = refuse(refusal('unavailable'));
    return Response.json({ ...(await refused.json<object>()), failing, version }, refused);
  }
});
