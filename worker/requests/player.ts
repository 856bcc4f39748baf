import { parseCountry } from '../../src/protocol/countries.ts';
import {
  MAX_NAME_LENGTH,
  MIN_NAME_LENGTH,
  type NameProblem,
  parseName,
} from '../../src/protocol/names.ts';
import {
  type EraseRequest,
  EraseRequestSchema,
  type PlayerRequest,
  PlayerRequestSchema,
} from '../../src/protocol/players.ts';
import type { Player } from '../../src/protocol/wins.ts';
import { refusal } from '../refusals.ts';
import { type Parsed, parseBody } from './body.ts';

const NAME_MESSAGES: Record<NameProblem, string> = {
  short: `A name needs at least ${MIN_NAME_LENGTH} visible characters.`,
  blank: 'That name would show as nothing.',
  long: `A name can have at most ${MAX_NAME_LENGTH} characters.`,
  characters: 'That name has characters that a table cannot show.',
};

/** Reads the body of `POST /api/players`. */
export function parseRenameRequest(body: string): Parsed<PlayerRequest> {
  const parsed = parseBody(PlayerRequestSchema, body, 'player');
  return parsed.ok ? tidyPlayer(parsed.request) : parsed;
}

/** Reads the body of `POST /api/players/erase`. */
export function parseEraseRequest(body: string): Parsed<EraseRequest> {
  return parseBody(EraseRequestSchema, body, 'player');
}

/** Checks a name and a country, and gives them in the spelling to store. */
export function tidyPlayer<Typed extends Player>(typed: Typed): Parsed<Typed> {
  const parsed = parseName(typed.name);
  if (!parsed.ok) return { ok: false, code: 'bad-name', message: NAME_MESSAGES[parsed.problem] };
  const country = parseCountry(typed.country);
  if (!country) return refusal('bad-country');
  return { ok: true, request: { ...typed, name: parsed.name, country } };
}
