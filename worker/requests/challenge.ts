import { describeBadSeed } from '../../src/engine/replay-faults.ts';
import { isSeed } from '../../src/engine/seeds.ts';
import { checkSize } from '../../src/engine/verify.ts';
import {
  type Entrant,
  type FinishRequest,
  FinishRequestSchema,
  type MakeRequest,
  MakeRequestSchema,
  type ReplayRequest,
  ReplayRequestSchema,
  type StartRequest,
  StartRequestSchema,
} from '../../src/protocol/challenges.ts';
import { badRequest, type Refusal } from '../refusals.ts';
import { type Parsed, parseBody, parseJson, parseShape } from './body.ts';
import { tidyPlayer } from './player.ts';

type Unchecked = { actions?: unknown; run?: { actions?: unknown } | null } | null;

/** Reads the body of `POST /api/challenges`. As in a verdict, `too-large` comes first. */
export function parseMakeRequest(body: string): Parsed<MakeRequest> {
  const json = parseJson(body);
  if (!json.ok) return json;
  const parsed =
    checkSize((json.request as Unchecked)?.run?.actions) ??
    parseShape(MakeRequestSchema, json.request, 'challenge');
  return parsed.ok ? (findFault(parsed.request) ?? tidyEntrant(parsed.request)) : parsed;
}

function findFault({ game, seeds, run, after }: MakeRequest): Refusal | null {
  const badSeed = seeds.find((seed) => !isSeed(game, seed));
  if (badSeed !== undefined) return badRequest(describeBadSeed(badSeed));
  if (new Set(seeds).size < seeds.length) return badRequest('A challenge’s deals must all differ.');
  if (run && after !== undefined) return badRequest('A rematch cannot come with a run.');
  if (run && seeds.length > 1) return badRequest('A challenge that comes with a run has one deal.');
  return null;
}

export function parseStartRequest(body: string): Parsed<StartRequest> {
  const parsed = parseBody(StartRequestSchema, body, 'start');
  return parsed.ok ? tidyEntrant(parsed.request) : parsed;
}

export function parseFinishRequest(body: string): Parsed<FinishRequest> {
  const json = parseJson(body);
  if (!json.ok) return json;
  return (
    checkSize((json.request as Unchecked)?.actions) ??
    parseShape(FinishRequestSchema, json.request, 'run')
  );
}

export function parseReplayRequest(body: string): Parsed<ReplayRequest> {
  return parseBody(ReplayRequestSchema, body, 'question');
}

function tidyEntrant<Request extends { player: Entrant }>(request: Request): Parsed<Request> {
  const player = tidyPlayer(request.player);
  return player.ok ? { ok: true, request: { ...request, player: player.request } } : player;
}
