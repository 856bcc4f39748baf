import { Hono } from 'hono';
import { limitSize } from '../body-limit.ts';
import { finishRun } from '../database/challenges/finishing.ts';
import { makeChallenge } from '../database/challenges/making.ts';
import { readRunReplay } from '../database/challenges/replays.ts';
import { readStandings } from '../database/challenges/standings.ts';
import { startRun } from '../database/challenges/starting.ts';
import { isHolding, scrutinise } from '../doubt/scrutiny.ts';
import type { Env } from '../env.ts';
import { limitRate } from '../rate-limit.ts';
import { type Answer, refuse } from '../refusals.ts';
import {
  parseFinishRequest,
  parseMakeRequest,
  parseReplayRequest,
  parseStartRequest,
} from '../requests/challenge.ts';

export const challengeRoutes = new Hono<Env>();

challengeRoutes.post('/', limitRate, limitSize, async (c) => {
  const parsed = parseMakeRequest(await c.req.text());
  if (!parsed.ok) return refuse(parsed);
  return respond(await makeChallenge(c.env.DB, parsed.request, await scrutinise(c)));
});

challengeRoutes.get('/:id', async (c) => {
  const view = { now: Date.now(), holds: isHolding(c.env) };
  return respond(await readStandings(c.env.DB, c.req.param('id'), view));
});

challengeRoutes.post('/:id/start', limitRate, limitSize, async (c) => {
  const parsed = parseStartRequest(await c.req.text());
  if (!parsed.ok) return refuse(parsed);
  return respond(await startRun(c.env.DB, c.req.param('id'), parsed.request, await scrutinise(c)));
});

challengeRoutes.post('/:id/finish', limitRate, limitSize, async (c) => {
  const parsed = parseFinishRequest(await c.req.text());
  if (!parsed.ok) return refuse(parsed);
  // The clock is read after the body, or a sender could open the request and then play on.
  return respond(await finishRun(c.env.DB, c.req.param('id'), parsed.request, Date.now()));
});

// It only reads, but a key must stay out of addresses.
challengeRoutes.post('/:id/replays', limitRate, limitSize, async (c) => {
  const parsed = parseReplayRequest(await c.req.text());
  if (!parsed.ok) return refuse(parsed);
  return respond(await readRunReplay(c.env.DB, c.req.param('id'), parsed.request, Date.now()));
});

function respond(answer: Answer<object>): Response {
  return answer.ok ? Response.json(answer.reply) : refuse(answer);
}
