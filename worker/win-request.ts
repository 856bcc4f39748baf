import * as v from 'valibot';
import { GAME_IDS } from '../src/engine/games.ts';
import { checkSize } from '../src/engine/verify.ts';
import { parseCountry } from '../src/protocol/countries.ts';
import {
  MAX_NAME_LENGTH,
  MIN_NAME_LENGTH,
  type NameProblem,
  parseName,
} from '../src/protocol/names.ts';
import { DEALS_PER_TICKET } from '../src/protocol/tickets.ts';
import { type Player, PlayerSchema, type WinRequest } from '../src/protocol/wins.ts';
import { badRequest, type Refusal, refusal } from './refusals.ts';

const WholeNumberSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const WinRequestSchema = v.object({
  ticket: v.string(),
  game: v.picklist(GAME_IDS),
  deal: v.pipe(WholeNumberSchema, v.ltValue(DEALS_PER_TICKET)),
  actions: v.string(),
  // The engine checks each time, once it knows that there are not too many.
  times: v.custom<number[]>(Array.isArray),
  offline: v.optional(v.boolean()),
  wonAt: v.optional(v.number()),
  player: v.optional(PlayerSchema),
  naming: v.optional(WholeNumberSchema),
});

const NAME_MESSAGES: Record<NameProblem, string> = {
  short: `A name needs at least ${MIN_NAME_LENGTH} visible characters.`,
  blank: 'That name would show as nothing.',
  long: `A name can have at most ${MAX_NAME_LENGTH} characters.`,
  characters: 'That name has characters that a table cannot show.',
};

/** Reads the body of `POST /api/wins`. The player comes back in the spelling to store. */
export function parseWinRequest(body: string): { ok: true; request: WinRequest } | Refusal {
  let json: unknown;
  try {
    json = JSON.parse(body);
  } catch {
    return badRequest('The request is not JSON.');
  }

  const parsed = v.safeParse(WinRequestSchema, json, { abortEarly: true });
  if (!parsed.success) {
    // As in a verdict, this code comes before `bad-request`.
    const tooLarge = checkSize((json as { actions?: unknown } | null)?.actions);
    if (tooLarge) return tooLarge;
    const field = v.getDotPath(parsed.issues[0]);
    return badRequest(field ? `The win’s "${field}" is missing or wrong.` : 'This is not a win.');
  }

  const request = parsed.output;
  if (!request.player) return { ok: true, request };
  const cleaned = parsePlayer(request.player);
  return cleaned.ok ? { ok: true, request: { ...request, player: cleaned.player } } : cleaned;
}

function parsePlayer(typed: Player): { ok: true; player: Player } | Refusal {
  const parsed = parseName(typed.name);
  if (!parsed.ok) return { ok: false, code: 'bad-name', message: NAME_MESSAGES[parsed.problem] };
  const country = parseCountry(typed.country);
  return country ? { ok: true, player: { name: parsed.name, country } } : refusal('bad-country');
}
