// Every address that is neither a file nor the API's.
import { type Context, Hono } from 'hono';
import { parseRoute } from '../../src/protocol/routes.ts';
import {
  ANY_ORIGIN,
  GAME_WORDS,
  type GameWords,
  gamePageOf,
  OPERATOR_PAGE,
  parseGamePage,
  templateOf,
} from '../../src/protocol/site.ts';
import { isHolding } from '../doubt/scrutiny.ts';
import type { Env } from '../env.ts';
import { logFailure } from '../log.ts';
import { makeHead, type Preview } from '../pages/head.ts';
import { lookUp, previewAddress, SITE_PREVIEW } from '../pages/previews.ts';

/** A player who follows a link waits for the look-up too. */
const LOOK_UP_PATIENCE_MS = 1_000;

export const pageRoutes = new Hono<Env>();

pageRoutes.on('GET', ['/robots.txt', '/sitemap.xml'], (c) => serveTemplate(c, c.req.path));

pageRoutes.on('GET', [OPERATOR_PAGE, `${OPERATOR_PAGE}/`], async (c) => {
  const page = await serveTemplate(c, OPERATOR_PAGE);
  page.headers.set('Cache-Control', 'no-store');
  page.headers.set('X-Robots-Tag', 'noindex');
  return page;
});

pageRoutes.get('*', (c) => {
  if (namesFile(c.req.path)) return notFound(c);
  const page = parseGamePage(c.req.path);
  return page ? serveTemplate(c, gamePageOf(page.language, page.game)) : serveApp(c);
});

pageRoutes.all('*', (c) =>
  namesFile(c.req.path) || parseRoute(c.req.path).screen === 'not-found'
    ? notFound(c)
    : c.text('Method not allowed', 405, { Allow: 'GET, HEAD' }),
);

/** HTML in place of a missing script would be precached as that script. */
function namesFile(path: string): boolean {
  return path.startsWith('/assets/') || /\.\w+$/.test(path);
}

function notFound(c: Context<Env>): Response {
  return c.text('Not found', 404, { 'Cache-Control': 'no-store' });
}

function fetchFile(c: Context<Env>, path: string): Promise<Response> {
  return c.env.ASSETS.fetch(new URL(path, c.req.url));
}

/** With the file's headers, but for those that describe its bytes. */
function rewritten(file: Response, body: BodyInit | null): Response {
  const reply = new Response(body, file);
  for (const name of ['ETag', 'Content-Length']) reply.headers.delete(name);
  return reply;
}

async function serveTemplate(c: Context<Env>, path: string): Promise<Response> {
  const file = await fetchFile(c, templateOf(path));
  if (!file.ok) return notFound(c);
  return rewritten(file, (await file.text()).replaceAll(ANY_ORIGIN, new URL(c.req.url).origin));
}

/** The app itself says when it has no such page. */
async function serveApp(c: Context<Env>): Promise<Response> {
  const url = new URL(c.req.url);
  const [file, preview] = await Promise.all([fetchApp(c), findPreview(c, url)]);
  // It opens what others may not see.
  if (url.searchParams.has('pass')) url.searchParams.delete('pass');
  const head = makeHead(preview, url.origin, url.pathname + url.search);
  return new HTMLRewriter()
    .on('head > title', { element: (title) => void title.replace(head, { html: true }) })
    .transform(rewritten(file, file.body));
}

/** `index.html` will do anywhere, but only `/` needs the menu that makes it heavier. */
async function fetchApp(c: Context<Env>): Promise<Response> {
  const lighter = c.req.path === '/' ? null : await fetchFile(c, '/app.html');
  return lighter?.ok ? lighter : fetchFile(c, '/index.html');
}

/** It never rejects, and is never late. */
async function findPreview(c: Context<Env>, url: URL): Promise<Preview> {
  const route = parseRoute(url.pathname + url.search);
  const words = await fetchFile(c, GAME_WORDS);
  if (!words.ok) return SITE_PREVIEW;
  const games = await words.json<GameWords>();
  const sources = { db: c.env.DB, games, now: Date.now(), holds: isHolding(c.env) };
  const finding = lookUp(route, sources)?.catch((error) => logFailure('preview', error));
  const found = finding && (await Promise.race([finding, scheduler.wait(LOOK_UP_PATIENCE_MS)]));
  return { ...previewAddress(route, sources), ...found };
}
