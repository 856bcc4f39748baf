import { parseCountry } from '../../src/protocol/countries.ts';
import { MAX_FRIENDS } from '../../src/protocol/leaderboards.ts';
import { tidyName } from '../../src/protocol/names.ts';
import { isPlayerId } from '../../src/protocol/players.ts';
import { parseCursor } from '../database/cursors.ts';
import type { PageQuery } from '../database/leaderboard-pages.ts';
import { type Contest, WORLD } from '../database/leaderboards.ts';
import type { Owner } from '../database/owners.ts';
import { badRequest, refusal } from '../refusals.ts';
import type { Parsed } from './body.ts';

const DEFAULT_LIMIT = 50;
const MAX_LIMIT = 100;

type Parameters = Record<string, string | undefined>;

/** Reads the parameters that every table takes. An empty filter is no filter. */
export function parsePageQuery(contest: Contest, parameters: Parameters): Parsed<PageQuery> {
  const { country, timing, limit, after, player, players } = parameters;

  const region = country ? parseCountry(country) : WORLD;
  if (region === null) return refusal('bad-country');
  if (timing && timing !== 'server') return badRequest('The only timing filter is "server".');
  if (limit && !/^0*[1-9]\d*$/.test(limit)) {
    return badRequest('The limit must be a whole number from 1.');
  }
  const cursor = after ? parseCursor(after) : undefined;
  if (cursor === null) return badRequest('That page of the table does not exist.');
  if (player && !isPlayerId(player)) return badRequest('A player’s id is 16 hex digits.');
  const friends = players === undefined ? undefined : parseFriends(players);
  if (friends === null) {
    return badRequest(`"players" takes up to ${MAX_FRIENDS} players’ ids, with commas between.`);
  }

  const request = {
    leaderboard: { ...contest, region, serverOnly: timing === 'server' },
    limit: limit ? Math.min(Number(limit), MAX_LIMIT) : DEFAULT_LIMIT,
    after: cursor,
    own: parseOwner(parameters),
    friends,
  };
  return { ok: true, request };
}

/** An empty list is nobody, not everybody. */
function parseFriends(list: string): string[] | null {
  const ids = list ? list.split(',') : [];
  return ids.length <= MAX_FRIENDS && ids.every(isPlayerId) ? [...new Set(ids)] : null;
}

function parseOwner({ player, name }: Parameters): Owner | undefined {
  if (player) return { kind: 'player', id: player };
  if (player === undefined && name === undefined) return undefined;
  // Any spelling of a name finds it, even one that a player could not have.
  return { kind: 'name', name: tidyName(name ?? '') ?? '' };
}
