import { Hono } from 'hono';
import { noteFailure } from './database/health.ts';
import type { Env } from './env.ts';
import { logFailure, logRequest } from './log.ts';
import { refusal, refuse } from './refusals.ts';
import { challengeRoutes } from './routes/challenges.ts';
import { dailyRoutes } from './routes/daily.ts';
import { healthRoutes } from './routes/health.ts';
import { leaderboardRoutes } from './routes/leaderboards.ts';
import { operatorRoutes } from './routes/operator.ts';
import { pageRoutes } from './routes/pages.ts';
import { playerRoutes } from './routes/players.ts';
import { reportRoutes } from './routes/reports.ts';
import { standingRoutes } from './routes/standing.ts';
import { ticketRoutes } from './routes/tickets.ts';
import { winRoutes } from './routes/wins.ts';
import { securityHeaders } from './security.ts';
import { warmUp } from './warm-up.ts';

const app = new Hono<Env>();

app.use(securityHeaders);
app.use('/api/*', logRequest, async (c, next) => {
  await next();
  c.header('Cache-Control', 'no-store');
});

app.route('/api/tickets', ticketRoutes);
app.route('/api/wins', winRoutes);
app.route('/api/tables', leaderboardRoutes);
app.route('/api/daily', dailyRoutes);
app.route('/api/challenges', challengeRoutes);
app.route('/api/players', playerRoutes);
app.route('/api/standing', standingRoutes);
app.route('/api/reports', reportRoutes);
app.route('/api/health', healthRoutes);
app.route('/api/operator', operatorRoutes);
app.all('/api/*', () => refuse(refusal('not-found')));
app.route('/', pageRoutes);

// Whatever broke, D1 or a bug, the sender must keep its win and try again.
app.onError(async (error, c) => {
  logFailure('request', error);
  await noteFailure(c.env.DB, error, Date.now()).catch((failure) => logFailure('note', failure));
  return refuse(refusal('unavailable'));
});

// The router is built by its first match.
app.router.match('POST', '/api/wins');
await warmUp();

export default app;
