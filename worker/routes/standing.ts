import { Hono } from 'hono';
import { StandingRequestSchema } from '../../src/protocol/standing.ts';
import { limitSize } from '../body-limit.ts';
import { readStanding } from '../database/standing.ts';
import { isHolding } from '../doubt/scrutiny.ts';
import type { Env } from '../env.ts';
import { limitRate } from '../rate-limit.ts';
import { refuse } from '../refusals.ts';
import { parseBody } from '../requests/body.ts';

export const standingRoutes = new Hono<Env>();

// It only reads, but a key must stay out of addresses.
standingRoutes.post('/', limitRate, limitSize, async (c) => {
  const parsed = parseBody(StandingRequestSchema, await c.req.text(), 'question');
  if (!parsed.ok) return refuse(parsed);
  return c.json(await readStanding(c.env.DB, parsed.request, isHolding(c.env)));
});
