import * as v from 'valibot';
import { parseCountry } from '../../src/protocol/countries.ts';
import {
  MAX_NAME_LENGTH,
  MIN_NAME_LENGTH,
  type NameProblem,
  parseName,
} from '../../src/protocol/names.ts';
import { type EraseRequest, isPlayerKey, type PlayerRequest } from '../../src/protocol/players.ts';
import type { Player } from '../../src/protocol/wins.ts';
import { refusal } from '../refusals.ts';
import { type Parsed, parseBody, WholeNumberSchema } from './body.ts';

export const PlayerSchema = v.object({ name: v.string(), country: v.string() });
export const PlayerKeySchema = v.pipe(v.string(), v.check(isPlayerKey));

const EraseSchema = v.object({ key: PlayerKeySchema, naming: v.optional(WholeNumberSchema) });
const RenameSchema = v.object({ ...EraseSchema.entries, ...PlayerSchema.entries });

const NAME_MESSAGES: Record<NameProblem, string> = {
  short: `A name needs at least ${MIN_NAME_LENGTH} visible characters.`,
  blank: 'That name would show as nothing.',
  long: `A name can have at most ${MAX_NAME_LENGTH} characters.`,
  characters: 'That name has characters that a table cannot show.',
};

/** Reads the body of `POST /api/players`. */
export function parseRenameRequest(body: string): Parsed<PlayerRequest> {
  const parsed = parseBody(RenameSchema, body, 'player');
  return parsed.ok ? tidyPlayer(parsed.request) : parsed;
}

/** Reads the body of `POST /api/players/erase`. */
export function parseEraseRequest(body: string): Parsed<EraseRequest> {
  return parseBody(EraseSchema, body, 'player');
}

/** Checks a name and a country, and gives them in the spelling to store. */
export function tidyPlayer<Typed extends Player>(typed: Typed): Parsed<Typed> {
  const parsed = parseName(typed.name);
  if (!parsed.ok) return { ok: false, code: 'bad-name', message: NAME_MESSAGES[parsed.problem] };
  const country = parseCountry(typed.country);
  if (!country) return refusal('bad-country');
  return { ok: true, request: { ...typed, name: parsed.name, country } };
}
