export type Row = Record<string, unknown>;

/** The little of D1 that is needed here. Its full types belong to the Worker's runtime. */
interface Statement {
  bind(...values: unknown[]): Statement;
  all(): Promise<{ results: Row[] }>;
}

export interface Database {
  prepare(sql: string): Statement;
  batch(statements: Statement[]): Promise<{ results: Row[] }[]>;
}
