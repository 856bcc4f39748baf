import { Hono } from 'hono';
import * as v from 'valibot';
import { REPORT_REASONS } from '../../src/protocol/reports.ts';
import { isWinId } from '../../src/protocol/win-ids.ts';
import { limitSize } from '../body-limit.ts';
import { addReport } from '../database/reports.ts';
import type { Env } from '../env.ts';
import { limitReports } from '../rate-limit.ts';
import { badRequest, refusal, refuse } from '../refusals.ts';
import { parseJson, parseShape } from '../requests/body.ts';

const ReportSchema = v.object({ winId: v.string(), reason: v.picklist(REPORT_REASONS) });

export const reportRoutes = new Hono<Env>();

reportRoutes.post('/', limitReports, limitSize, async (c) => {
  const json = parseJson(await c.req.text());
  const parsed = json.ok ? parseShape(ReportSchema, json.request, 'report') : json;
  if (!parsed.ok) return refuse(parsed);
  const report = parsed.request;
  if (!isWinId(report.winId)) return refuse(badRequest('The report’s "winId" is no win’s id.'));
  return (await addReport(c.env.DB, report)) ? c.json(report) : refuse(refusal('not-found'));
});
