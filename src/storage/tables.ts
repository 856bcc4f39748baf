import * as v from 'valibot';
import { TablePageSchema } from '../protocol/tables.ts';
import { read, write } from './database.ts';

const SeenTableSchema = v.object({ page: TablePageSchema, seenAt: v.number() });

/** The first page of a table, as it was when last fetched. */
export type SeenTable = v.InferOutput<typeof SeenTableSchema>;

export function readSeenTable(key: string): Promise<SeenTable | null> {
  return read('tables', key, SeenTableSchema);
}

export function saveSeenTable(key: string, table: SeenTable): Promise<void> {
  return write([['tables', key, table]]);
}
