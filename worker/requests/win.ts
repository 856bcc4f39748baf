import * as v from 'valibot';
import { GAME_IDS } from '../../src/engine/games.ts';
import { checkSize } from '../../src/engine/verify.ts';
import { DEALS_PER_TICKET } from '../../src/protocol/tickets.ts';
import type { WinRequest } from '../../src/protocol/wins.ts';
import { badRequest } from '../refusals.ts';
import { type Parsed, parseJson, parseShape, WholeNumberSchema } from './body.ts';
import { PlayerKeySchema, PlayerSchema, tidyPlayer } from './player.ts';

const WinRequestSchema = v.object({
  ticket: v.string(),
  game: v.picklist(GAME_IDS),
  deal: v.pipe(WholeNumberSchema, v.ltValue(DEALS_PER_TICKET)),
  actions: v.string(),
  // The engine checks each time, once it knows that there are not too many.
  times: v.custom<number[]>(Array.isArray),
  offline: v.optional(v.boolean()),
  wonAt: v.optional(v.number()),
  player: v.optional(v.object({ ...PlayerSchema.entries, key: v.optional(PlayerKeySchema) })),
  withdraw: v.optional(v.boolean()),
  naming: v.optional(WholeNumberSchema),
  receipt: v.optional(v.string()),
});

/** Reads the body of a win, daily or not. The player comes back in the spelling to store. */
export function parseWinRequest(body: string): Parsed<WinRequest> {
  const json = parseJson(body);
  if (!json.ok) return json;

  const parsed = parseShape(WinRequestSchema, json.request, 'win');
  // As in a verdict, `too-large` comes before `bad-request`.
  if (!parsed.ok) return checkSize((json.request as { actions?: unknown })?.actions) ?? parsed;

  const { request } = parsed;
  if (!request.player) return parsed;
  if (request.withdraw) return badRequest('A win that is withdrawn cannot have a player.');
  const player = tidyPlayer(request.player);
  return player.ok ? { ok: true, request: { ...request, player: player.request } } : player;
}
