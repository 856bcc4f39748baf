import { Hono } from 'hono';
import type { Env } from './env.ts';
import { logFailure, logRequest } from './log.ts';
import { servePage } from './pages.ts';
import { refusal, refuse } from './refusals.ts';
import { dailyRoutes } from './routes/daily.ts';
import { healthRoutes, noteDamage } from './routes/health.ts';
import { leaderboardRoutes } from './routes/leaderboards.ts';
import { playerRoutes } from './routes/players.ts';
import { reportRoutes } from './routes/reports.ts';
import { ticketRoutes } from './routes/tickets.ts';
import { winRoutes } from './routes/wins.ts';
import { securityHeaders } from './security.ts';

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
app.route('/api/players', playerRoutes);
app.route('/api/reports', reportRoutes);
app.route('/api/health', healthRoutes);
app.all('/api/*', () => refuse(refusal('not-found')));
app.all('*', servePage);

// Whatever broke, D1 or a bug, the sender must keep its win and try again.
app.onError(async (error) => {
  logFailure('request', error);
  await noteDamage(error);
  return refuse(refusal('unavailable'));
});

export default app;
