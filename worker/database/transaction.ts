/**
 * Read, decide, write. D1's only transaction is a batch, which nothing can steer once it is sent. So
 * the batch that writes first reads the same facts again, and undoes itself if they have changed.
 */

import { logFailure } from '../log.ts';
import { charge, type Sender } from './allowances.ts';
import { type Connection, runBatch } from './batches.ts';
import { prepareAll, type Values } from './parameters.ts';

const MOST_FAILURES = 3;
const MOST_CONFLICTS = 12;
const FAILURE_WAIT_MS = 50;
const CONFLICT_WAIT_MS = 4;
const LONGEST_WAIT_MS = 1_000;

export interface Reading {
  /** An expression for a JSON object of all that the decision depends on. */
  facts: string;
  /** Queries for what cannot change meanwhile, or may. */
  others?: string[];
  values: Values;
}

export interface Decision<Result> {
  result: Result;
  writes?: string[];
  values?: Values;
  /** Whose allowance pays for the writes. Those that deliver a win are free. */
  payer?: Sender;
}

type Decide<Facts, Others, Result> = (
  facts: Facts,
  others: Others,
) => Decision<Result> | Promise<Decision<Result>>;

/** It tries again after a failure too, since a win that is sent again is too late to be server-timed. */
export async function transact<Facts, Others extends unknown[], Result>(
  db: Connection,
  reading: Reading,
  decide: Decide<Facts, Others, Result>,
): Promise<Result> {
  let [conflicts, failures] = [0, 0];
  for (;;) {
    try {
      return await attempt(db, reading, decide);
    } catch (error) {
      if (String(error).includes('changed_meanwhile')) {
        if (++conflicts === MOST_CONFLICTS) throw error;
        await wait(CONFLICT_WAIT_MS * 2 ** conflicts);
      } else {
        // More requests would only add to an overload.
        if (++failures === MOST_FAILURES || String(error).includes('overloaded')) throw error;
        logFailure('write', error);
        await wait(FAILURE_WAIT_MS * 2 ** failures);
      }
    }
  }
}

async function attempt<Facts, Others extends unknown[], Result>(
  db: Connection,
  { facts, others = [], values }: Reading,
  decide: Decide<Facts, Others, Result>,
): Promise<Result> {
  const [[read], ...rest] = await runBatch<[[{ facts: string }], ...Others]>(
    db,
    [`SELECT ${facts} AS facts`, ...others],
    values,
  );
  const decision = await decide(JSON.parse(read.facts), rest);
  if (!decision.writes?.length) return decision.result;

  const guard = `INSERT INTO conflicts SELECT 1 WHERE ${facts} != @facts`;
  const all = { ...values, ...decision.values, facts: read.facts };
  const bills = await db.batch(prepareAll(db, [guard, ...decision.writes], all));
  if (decision.payer) await charge(db, decision.payer, bills);
  return decision.result;
}

/** For half of that at least, and unevenly, so that rivals do not meet again. */
function wait(mostMs: number): Promise<void> {
  return scheduler.wait((Math.min(mostMs, LONGEST_WAIT_MS) * (1 + Math.random())) / 2);
}
