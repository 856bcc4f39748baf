import * as v from 'valibot';
import { ErrorReplySchema } from '../protocol/errors.ts';

/** Its message is for the operator. */
export class Problem extends Error {}

/** As the Worker answers anyone who is not signed in. */
export class NotFound extends Problem {}

const TIMEOUT_MS = 20_000;

/** Gives the reply's body, and otherwise throws a `Problem`. */
export async function ask<Reply>(path: string, body?: object): Promise<Reply> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), TIMEOUT_MS);
  const response = await fetch(`/api/${path}`, {
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
    // Under the page's own policy, some browsers would send no Origin.
    referrerPolicy: 'same-origin',
    signal: patience.signal,
  }).catch(() => null);
  const reply: unknown = await response?.json().catch(() => null);
  clearTimeout(timer);
  if (response?.ok && reply) return reply as Reply;
  if (!v.is(ErrorReplySchema, reply)) throw new Problem('The server did not answer. Try again.');
  const { code, message } = reply.error;
  throw code === 'not-found' ? new NotFound(message) : new Problem(message);
}
