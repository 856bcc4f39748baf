import * as v from 'valibot';
import { describeBadGame } from '../../src/engine/replay-faults.ts';
import { badRequest, type Refusal } from '../refusals.ts';

export type Parsed<Request> = { ok: true; request: Request } | Refusal;

type Subject =
  'win' | 'player' | 'report' | 'question' | 'challenge' | 'start' | 'run' | 'sign-in' | 'decision';

export function parseJson(body: string): Parsed<unknown> {
  try {
    return { ok: true, request: JSON.parse(body) };
  } catch {
    return badRequest('The request is not JSON.');
  }
}

/** A refusal names the field. It quotes only a game, since another value may be a secret. */
export function parseShape<Request>(
  schema: v.GenericSchema<unknown, Request>,
  json: unknown,
  subject: Subject,
): Parsed<Request> {
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  if (parsed.success) return { ok: true, request: parsed.output };
  const field = v.getDotPath(parsed.issues[0]);
  if (field === 'game') return badRequest(describeBadGame(parsed.issues[0].input));
  return badRequest(
    field ? `The ${subject}’s "${field}" is missing or wrong.` : `This is not a ${subject}.`,
  );
}

export function parseBody<Request>(
  schema: v.GenericSchema<unknown, Request>,
  body: string,
  subject: Subject,
): Parsed<Request> {
  const json = parseJson(body);
  return json.ok ? parseShape(schema, json.request, subject) : json;
}
