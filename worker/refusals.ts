import { ERROR_STATUS, type ErrorCode, type ErrorReply } from '../src/protocol/errors.ts';

/** An expected "no". It has the shape of a refusing verdict, so those pass straight through. */
export interface Refusal {
  ok: false;
  code: ErrorCode;
  message: string;
  at?: number;
  subject?: ErrorReply['error']['subject'];
  /** In place of the code's usual wait. */
  retryAfterSeconds?: number;
}

export type Answer<Reply> = { ok: true; reply: Reply } | Refusal;

const USUAL_MESSAGES = {
  'bad-country': 'Choose a country from the list.',
  'bad-ticket': 'This deal did not come from this server.',
  'day-open': 'A day’s replays can be watched once that day has ended everywhere.',
  'not-found': 'There is nothing at this address.',
  'deal-already-won': 'This deal has already been won with other moves.',
  'too-large': 'This is too large to send.',
  'rate-limited': 'Too many requests are arriving from your network. Try again in a minute.',
  unavailable: 'The server cannot answer just now. Try again shortly.',
} satisfies Partial<Record<ErrorCode, string>>;

const RETRY_AFTER_SECONDS: Partial<Record<ErrorCode, number>> = {
  'rate-limited': 60,
  unavailable: 5,
};

/** The refusal for a code that needs no more explanation than its usual message. */
export function refusal(code: keyof typeof USUAL_MESSAGES): Refusal {
  return { ok: false, code, message: USUAL_MESSAGES[code] };
}

export const REMOVED_WIN: Refusal = {
  ok: false,
  code: 'removed',
  subject: 'win',
  message: 'This win has been taken off the tables.',
};

export const BANNED_NAME: Refusal = {
  ok: false,
  code: 'removed',
  subject: 'name',
  message: 'This name has been taken off the tables.',
};

export function badRequest(message: string): Refusal {
  return { ok: false, code: 'bad-request', message };
}

export function refuse({ code, message, at, subject, retryAfterSeconds }: Refusal): Response {
  const seconds = retryAfterSeconds ?? RETRY_AFTER_SECONDS[code];
  return Response.json({ error: { code, message, at, subject } } satisfies ErrorReply, {
    status: ERROR_STATUS[code],
    headers: seconds ? { 'Retry-After': String(seconds) } : {},
  });
}
