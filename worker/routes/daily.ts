import { Hono } from 'hono';
import { limitSize } from '../body-limit.ts';
import type { Env } from '../env.ts';
import { limitRate } from '../rate-limit.ts';
import { badRequest, refuse } from '../refusals.ts';
import { parseDailyContest } from '../requests/contest.ts';
import { serveLeaderboard } from './leaderboards.ts';
import { receiveWin } from './wins.ts';

export const dailyRoutes = new Hono<Env>();

dailyRoutes.post('/:game/:date', limitRate, limitSize, (c) => {
  const contest = parseDailyContest(c.req.param('game'), c.req.param('date'));
  return contest.ok ? receiveWin(c, contest.request) : refuse(contest);
});

dailyRoutes.get('/:game/:date', (c) => {
  const contest = parseDailyContest(c.req.param('game'), c.req.param('date'));
  if (!contest.ok) return refuse(contest);
  if (c.req.query('period')) return refuse(badRequest('A day’s table takes no period.'));
  return serveLeaderboard(c, contest.request);
});
