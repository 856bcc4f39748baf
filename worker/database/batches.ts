import { prepareAll, type Values } from './parameters.ts';
import { retryWrite } from './retry.ts';

/** The database, or a session of it. */
export type Connection = Pick<D1DatabaseSession, 'prepare' | 'batch'>;

/** Gives each statement's rows, all of the same moment. */
export async function readBatch<Results extends unknown[]>(
  db: Connection,
  statements: readonly string[],
  values: Values,
): Promise<Results> {
  const results = await db.batch(prepareAll(db, statements, values));
  return results.map((result) => result.results) as Results;
}

/** Runs a batch that is safe to repeat, and gives the row that its last statement selects. */
export async function writeBatch<Row>(
  db: Connection,
  statements: readonly string[],
  values: Values,
): Promise<Row | undefined> {
  const results = await retryWrite(() => db.batch<Row>(prepareAll(db, statements, values)));
  return results.at(-1)?.results[0];
}
