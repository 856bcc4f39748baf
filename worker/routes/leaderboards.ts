import { type Context, Hono } from 'hono';
import { makeCursor } from '../database/cursors.ts';
import { type PageQuery, readPage } from '../database/leaderboards.ts';
import type { Env } from '../env.ts';
import { parseLeaderboardRequest } from '../leaderboard-request.ts';
import { logFailure } from '../log.ts';
import { refuse } from '../refusals.ts';

/** A page may be 10 s stale. Half goes to the cache, and half is left for a replica's lag. */
const CACHE_SECONDS = 5;

export const leaderboardRoutes = new Hono<Env>();

leaderboardRoutes.get('/:game', async (c) => {
  const parsed = parseLeaderboardRequest(c.req.param('game'), c.req.query());
  if (!parsed.ok) return refuse(parsed);
  const { query } = parsed;

  if (query.name === undefined) return servePublicPage(c, query);
  // Players who look for their own row must find the win that they have just sent.
  return c.json(await readPage(c.env.DB.withSession('first-primary'), query));
});

async function servePublicPage(c: Context<Env>, query: PageQuery): Promise<Response> {
  const key = new URL(cachePath(query), c.req.url).href;
  const cached = await caches.default.match(key).catch((error) => logFailure('cache', error));
  if (cached) return cached;

  const page = await readPage(c.env.DB.withSession('first-unconstrained'), query);
  const copy = Response.json(page, { headers: { 'Cache-Control': `max-age=${CACHE_SECONDS}` } });
  c.executionCtx.waitUntil(
    caches.default.put(key, copy).catch((error) => logFailure('cache', error)),
  );
  return c.json(page);
}

/** One address for each page, however the request spelled it. */
function cachePath({ leaderboard, limit, after }: PageQuery): string {
  const filters = new URLSearchParams({
    country: leaderboard.region,
    timing: leaderboard.serverOnly ? 'server' : '',
    limit: String(limit),
    after: after ? makeCursor(after) : '',
  });
  return `/api/tables/${leaderboard.game}?${filters}`;
}
