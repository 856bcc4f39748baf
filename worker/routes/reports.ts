import { Hono } from 'hono';
import { ReportSchema } from '../../src/protocol/reports.ts';
import { isWinId } from '../../src/protocol/win-ids.ts';
import { limitSize } from '../body-limit.ts';
import { addReport } from '../database/reports.ts';
import type { Env } from '../env.ts';
import { limitReports, senderOf } from '../rate-limit.ts';
import { badRequest, refuse } from '../refusals.ts';
import { parseBody } from '../requests/body.ts';

export const reportRoutes = new Hono<Env>();

reportRoutes.post('/', limitReports, limitSize, async (c) => {
  const parsed = parseBody(ReportSchema, await c.req.text(), 'report');
  if (!parsed.ok) return refuse(parsed);
  const report = parsed.request;
  if (!isWinId(report.winId)) return refuse(badRequest('The report’s "winId" is no win’s id.'));
  const refused = await addReport(c.env.DB, report, await senderOf(c));
  return refused ? refuse(refused) : c.json(report);
});
