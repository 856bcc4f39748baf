import * as v from 'valibot';

export const ERROR_STATUS = {
  'bad-request': 400,
  'bad-name': 400,
  'bad-country': 400,
  'bad-ticket': 403,
  'day-open': 403,
  'not-yet': 403,
  'not-found': 404,
  'deal-already-won': 409,
  'already-played': 409,
  'challenge-full': 409,
  removed: 410,
  'challenge-closed': 410,
  'too-large': 413,
  'illegal-move': 422,
  'not-won': 422,
  'too-long': 422,
  'too-fast': 422,
  'clock-mismatch': 422,
  'day-closed': 422,
  'rate-limited': 429,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

/** Only our own codes pass, so that a proxy's error is never taken for a refusal. */
export const ErrorReplySchema = v.object({
  error: v.object({
    code: v.picklist(Object.keys(ERROR_STATUS) as ErrorCode[]),
    message: v.string(),
    at: v.optional(v.number()),
    /** What is `removed`: the win itself, or the name or player that it was sent with. */
    subject: v.optional(v.picklist(['win', 'name'])),
  }),
});

export type ErrorReply = v.InferOutput<typeof ErrorReplySchema>;
