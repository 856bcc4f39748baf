import { type Context, Hono } from 'hono';
import type { Connection } from '../database/batches.ts';
import { makeCursor } from '../database/cursors.ts';
import { type PageQuery, readPage } from '../database/leaderboard-pages.ts';
import { type Contest, makePeriod } from '../database/leaderboards.ts';
import type { Env } from '../env.ts';
import { logFailure } from '../log.ts';
import { refuse } from '../refusals.ts';
import { parseContest } from '../requests/contest.ts';
import { parsePageQuery } from '../requests/leaderboard.ts';

/** A page may be 10 s stale. Half goes to the cache, and half is left for a replica's lag. */
const CACHE_SECONDS = 5;

export const leaderboardRoutes = new Hono<Env>();

leaderboardRoutes.get('/:game', (c) => {
  const contest = parseContest(c.req.param('game'), c.req.query('period'), Date.now());
  return contest.ok ? serveLeaderboard(c, contest.request) : refuse(contest);
});

/** Answers with the page of a contest that the request's parameters ask for. */
export async function serveLeaderboard(c: Context<Env>, contest: Contest): Promise<Response> {
  const parsed = parsePageQuery(contest, c.req.query());
  if (!parsed.ok) return refuse(parsed);
  const query = parsed.request;

  // Players who look for their own row must find the win that they have just sent.
  if (query.own) return c.json(await readPage(c.env.DB.withSession('first-primary'), query));
  // Nobody else asks for the same friends, so the cache would not help.
  if (query.friends) return c.json(await readPage(anyReplica(c), query));
  return serveCachedPage(c, query);
}

async function serveCachedPage(c: Context<Env>, query: PageQuery): Promise<Response> {
  const key = new URL(cachePath(query), c.req.url).href;
  const cached = await caches.default.match(key).catch((error) => logFailure('cache', error));
  if (cached) return cached;

  const page = await readPage(anyReplica(c), query);
  const copy = Response.json(page, { headers: { 'Cache-Control': `max-age=${CACHE_SECONDS}` } });
  c.executionCtx.waitUntil(
    caches.default.put(key, copy).catch((error) => logFailure('cache', error)),
  );
  return c.json(page);
}

function anyReplica(c: Context<Env>): Connection {
  return c.env.DB.withSession('first-unconstrained');
}

/** One address for each page, however the request spelled it. */
function cachePath({ leaderboard, limit, after }: PageQuery): string {
  const filters = new URLSearchParams({
    country: leaderboard.region,
    timing: leaderboard.serverOnly ? 'server' : '',
    limit: String(limit),
    after: after ? makeCursor(after) : '',
  });
  return `/api/tables/${leaderboard.game}/${makePeriod(leaderboard.period)}?${filters}`;
}
