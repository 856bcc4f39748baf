import * as v from './schema.ts';

export const REPORT_REASONS = ['time', 'name'] as const;

/** The body of `POST /api/reports`. */
export interface Report {
  winId: string;
  reason: (typeof REPORT_REASONS)[number];
}

/** The reply echoes the report. */
export const ReportSchema = v.object({ winId: v.string, reason: v.oneOf(REPORT_REASONS) });
