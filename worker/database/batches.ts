import { prepareAll, type Values } from './parameters.ts';

/** The database, or a session of it. */
export type Connection = Pick<D1DatabaseSession, 'prepare' | 'batch'>;

/** Gives each statement's rows, all of the same moment. */
export async function runBatch<Results extends unknown[]>(
  db: Connection,
  statements: readonly string[],
  values: Values,
): Promise<Results> {
  const results = await db.batch(prepareAll(db, statements, values));
  return results.map((result) => result.results) as Results;
}
