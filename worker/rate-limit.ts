import type { MiddlewareHandler } from 'hono';
import type { Env } from './env.ts';
import { logFailure } from './log.ts';
import { refusal, refuse } from './refusals.ts';

/** Every route that writes draws on one allowance for each address. */
export const limitRate: MiddlewareHandler<Env> = async (c, next) => {
  const key = c.req.header('CF-Connecting-IP') ?? 'unknown';
  const { success } = await c.env.WIN_LIMIT.limit({ key }).catch((error) => {
    // Turning a win away would cost it its server timing, so a broken limiter lets it in.
    logFailure('rate limit', error);
    return { success: true };
  });
  return success ? next() : refuse(refusal('rate-limited'));
};
