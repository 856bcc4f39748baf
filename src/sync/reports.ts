import { type Report, ReportSchema } from '../protocol/reports.ts';
import { type Api, type Failure, failureOf } from './api.ts';

export type ReportOutcome = 'sent' | 'not-found' | Failure;

/** Tells the operator about a win. A report is not queued: it is about what a table shows now. */
export class Reports {
  /** So that pressing again does not count again. Nothing is stored. */
  private readonly sent = new Map<string, Promise<ReportOutcome>>();

  constructor(private readonly api: Api) {}

  async send(report: Report): Promise<ReportOutcome> {
    const key = `${report.winId} ${report.reason}`;
    const sending = this.sent.get(key) ?? this.post(report);
    this.sent.set(key, sending);
    const outcome = await sending;
    if (outcome !== 'sent') this.sent.delete(key);
    return outcome;
  }

  private async post(report: Report): Promise<ReportOutcome> {
    const answer = await this.api.request('POST', 'reports', ReportSchema, report);
    if (answer.kind === 'ok') return 'sent';
    return answer.kind === 'error' && answer.code === 'not-found' ? answer.code : failureOf(answer);
  }
}
