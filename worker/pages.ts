import type { Context } from 'hono';
import type { Env } from './env.ts';

/** For what matched no static file or page: the app, which says that it has no such page, or 404. */
export async function servePage(c: Context<Env>): Promise<Response> {
  const reads = c.req.method === 'GET' || c.req.method === 'HEAD';
  if (!reads || namesFile(c.req.path)) {
    return c.text('Not found', 404, { 'Cache-Control': 'no-store' });
  }
  return c.env.ASSETS.fetch(new Request(new URL('/index.html', c.req.url), c.req.raw));
}

/** HTML in place of a missing script would be precached as that script. */
function namesFile(path: string): boolean {
  return path.startsWith('/assets/') || /\.[^/]*$/.test(path);
}
