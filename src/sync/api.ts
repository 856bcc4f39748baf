import * as v from 'valibot';
import { ERROR_STATUS, type ErrorCode, ErrorReplySchema } from '../protocol/errors.ts';

/** `silence` is anything that is not our server speaking: a time-out, a portal, a proxy. */
export type Answer<T> =
  | { kind: 'ok'; body: T }
  | { kind: 'error'; code: ErrorCode; retryAfterMs: number }
  | { kind: 'silence' };

const TIMEOUT_MS = 10_000;
/** A long replay gets longer, down to this upload speed. */
const SLOWEST_BYTES_PER_MS = 4;
/** Any proxy can send `Retry-After`, and none may stop the queue for longer than this. */
const LONGEST_REST_MS = 10 * 60_000;

let networkIsDoubted = false;

/** True from a failed ticket fetch until any request succeeds. */
export function isNetworkDoubted(): boolean {
  return networkIsDoubted;
}

export function doubtNetwork(): void {
  networkIsDoubted = true;
}

async function interpret<T>(
  response: Response,
  schema: v.GenericSchema<unknown, T>,
): Promise<Answer<T>> {
  const askedMs = 1000 * Number(response.headers.get('Retry-After'));
  const retryAfterMs = askedMs > 0 ? Math.min(askedMs, LONGEST_REST_MS) : 0;
  if (response.status === 429) return { kind: 'error', code: 'rate-limited', retryAfterMs };
  const body: unknown = await response.json();
  if (response.ok) return { kind: 'ok', body: v.parse(schema, body) };
  const { code } = v.parse(ErrorReplySchema, body).error;
  if (ERROR_STATUS[code] !== response.status) return { kind: 'silence' };
  return { kind: 'error', code, retryAfterMs };
}

/** Never rejects, and always ends. */
export async function request<T>(
  method: 'GET' | 'POST',
  path: string,
  schema: v.GenericSchema<unknown, T>,
  payload?: object,
): Promise<Answer<T>> {
  const body = payload && JSON.stringify(payload);
  const timeoutMs = TIMEOUT_MS + Math.round((body?.length ?? 0) / SLOWEST_BYTES_PER_MS);
  try {
    const response = await fetch(`/api/${path}`, {
      method,
      body,
      headers: body ? { 'Content-Type': 'application/json' } : {},
      cache: 'no-store',
      signal: AbortSignal.timeout(timeoutMs),
    });
    const answer = await interpret(response, schema);
    if (answer.kind === 'ok') networkIsDoubted = false;
    return answer;
  } catch {
    return { kind: 'silence' };
  }
}
