import { Hono } from 'hono';
import { limitSize } from '../body-limit.ts';
import type { Env } from '../env.ts';
import { issueTicket, readSecrets } from '../tickets.ts';

export const ticketRoutes = new Hono<Env>();

// Not rate-limited: a ticket writes nothing, and costs less than asking the limiter would.
ticketRoutes.post('/', limitSize, async (c) =>
  c.json(await issueTicket(readSecrets(c.env), Date.now())),
);
