import * as v from 'valibot';
import { ERROR_STATUS, type ErrorCode, ErrorReplySchema } from '../protocol/errors.ts';

/** `silence` is anything that is not our server speaking: a time-out, a portal, a proxy. */
export type Answer<T> =
  | { kind: 'ok'; body: T }
  | { kind: 'error'; code: ErrorCode; subject?: 'win' | 'name'; retryAfterMs: number }
  | { kind: 'silence'; retryAfterMs?: number };

/** Why a request brought nothing, as far as a player can be told. */
export type Failure = 'offline' | 'unreachable' | 'busy';

export function failureOf(answer: Exclude<Answer<unknown>, { kind: 'ok' }>): Failure {
  if (answer.kind === 'error') return 'busy';
  return navigator.onLine === false ? 'offline' : 'unreachable';
}

/** The limit on requests asks for a minute's rest. Only a daily allowance asks for more. */
export function isPutOffForToday(answer: Answer<unknown>): boolean {
  return answer.kind === 'error' && answer.code === 'rate-limited' && answer.retryAfterMs > 60_000;
}

const TIMEOUT_MS = 10_000;
/** A long replay gets longer, down to this upload speed. */
const SLOWEST_BYTES_PER_MS = 4;
/** Any proxy can send `Retry-After`, and none may stop the timer for longer than an hour. */
const LONGEST_REST_MS = 3_600_000;

async function interpret<T>(
  response: Response,
  schema: v.GenericSchema<unknown, T>,
): Promise<Answer<T>> {
  const asked = response.headers.get('Retry-After') ?? '';
  const askedMs = 1000 * Number(asked) || Date.parse(asked) - Date.now();
  const retryAfterMs = askedMs > 0 ? Math.min(askedMs, LONGEST_REST_MS) : 0;
  if (response.status === 429) return { kind: 'error', code: 'rate-limited', retryAfterMs };
  const body: unknown = await response.json().catch(() => null);
  if (response.ok) return { kind: 'ok', body: v.parse(schema, body) };
  const isOurs = v.is(ErrorReplySchema, body) && ERROR_STATUS[body.error.code] === response.status;
  if (!isOurs) return { kind: 'silence', retryAfterMs };
  return { kind: 'error', code: body.error.code, subject: body.error.subject, retryAfterMs };
}

/** The server, as the app speaks to it. */
export class Api {
  /** Set by a caller that gave up waiting, and cleared when any request succeeds. */
  isDoubted = false;

  /** Never rejects, and always ends. */
  async request<T>(
    method: 'GET' | 'POST',
    path: string,
    schema: v.GenericSchema<unknown, T>,
    payload?: object,
  ): Promise<Answer<T>> {
    const body = payload && JSON.stringify(payload);
    const timeoutMs = TIMEOUT_MS + Math.round((body?.length ?? 0) / SLOWEST_BYTES_PER_MS);
    // Safari 15 has no `AbortSignal.timeout`.
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), timeoutMs);
    const reply = fetch(`/api/${path}`, {
      method,
      body,
      headers: body ? { 'Content-Type': 'application/json' } : {},
      cache: 'no-store',
      signal: patience.signal,
    });
    return this.read(reply, schema).finally(() => clearTimeout(timer));
  }

  /** The answer to a request that is under way. Never rejects. */
  async read<T>(
    reply: Promise<Response | null>,
    schema: v.GenericSchema<unknown, T>,
  ): Promise<Answer<T>> {
    try {
      const response = await reply;
      const answer: Answer<T> = response ? await interpret(response, schema) : { kind: 'silence' };
      if (answer.kind === 'ok') this.isDoubted = false;
      return answer;
    } catch {
      return { kind: 'silence' };
    }
  }
}
