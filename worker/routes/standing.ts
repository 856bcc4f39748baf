import { Hono } from 'hono';
import * as v from 'valibot';
import { MOST_KEYS_ASKED, MOST_WINS_ASKED } from '../../src/protocol/standing.ts';
import { isWinId } from '../../src/protocol/win-ids.ts';
import { limitSize } from '../body-limit.ts';
import { readStanding } from '../database/standing.ts';
import { isHolding } from '../doubt/scrutiny.ts';
import type { Env } from '../env.ts';
import { limitRate } from '../rate-limit.ts';
import { refuse } from '../refusals.ts';
import { parseBody, WholeNumberSchema } from '../requests/body.ts';
import { PlayerKeySchema } from '../requests/player.ts';

const AskedWinSchema = v.object({
  winId: v.pipe(v.string(), v.check(isWinId)),
  wonAt: v.number(),
  naming: WholeNumberSchema,
  isNamed: v.boolean(),
});

const StandingRequestSchema = v.object({
  keys: v.optional(v.pipe(v.array(PlayerKeySchema), v.maxLength(MOST_KEYS_ASKED))),
  wins: v.optional(v.pipe(v.array(AskedWinSchema), v.maxLength(MOST_WINS_ASKED))),
});

export const standingRoutes = new Hono<Env>();

// It only reads, but a key must stay out of addresses.
standingRoutes.post('/', limitRate, limitSize, async (c) => {
  const parsed = parseBody(StandingRequestSchema, await c.req.text(), 'question');
  if (!parsed.ok) return refuse(parsed);
  return c.json(await readStanding(c.env.DB, parsed.request, isHolding(c.env)));
});
