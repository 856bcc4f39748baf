import { checkSize } from '../../src/engine/verify.ts';
import { type WinRequest, WinRequestSchema } from '../../src/protocol/wins.ts';
import { badRequest } from '../refusals.ts';
import { type Parsed, parseJson, parseShape } from './body.ts';
import { tidyPlayer } from './player.ts';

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
