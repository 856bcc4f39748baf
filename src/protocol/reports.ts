import * as v from 'valibot';

export const REPORT_REASONS = ['time', 'name'] as const;

/** The body of `POST /api/reports`, which the reply echoes. */
export const ReportSchema = v.object({ winId: v.string(), reason: v.picklist(REPORT_REASONS) });
export type Report = v.InferOutput<typeof ReportSchema>;
