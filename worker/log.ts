/**
 * The operator's log: one JSON object a line. No header, query or body goes in it, nor the path as
 * it was sent, so it can hold no ticket, name or address.
 */

import type { MiddlewareHandler } from 'hono';
import { routePath } from 'hono/route';
import type { ErrorReply } from '../src/protocol/errors.ts';

export function logFailure(during: string, error: unknown): void {
  console.error(JSON.stringify({ event: 'failure', during, error: String(error) }));
}

export const logRequest: MiddlewareHandler = async (c, next) => {
  const startedAt = Date.now();
  await next();
  const refused = c.res.ok ? undefined : await c.res.clone().json<ErrorReply>();
  const line = {
    event: 'request',
    method: c.req.method,
    route: routePath(c),
    status: c.res.status,
    code: refused?.error.code,
    ms: Date.now() - startedAt,
  };
  console.log(JSON.stringify(line));
};
