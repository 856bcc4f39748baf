import { isGameId } from '../src/engine/games.ts';
import { parseCountry } from '../src/protocol/countries.ts';
import { tidyName } from '../src/protocol/names.ts';
import { parseCursor } from './database/cursors.ts';
import { type PageQuery, WORLD } from './database/leaderboards.ts';
import { badRequest, type Refusal, refusal } from './refusals.ts';

const DEFAULT_LIMIT = 50;
const MAX_LIMIT = 100;

/** Reads the address of `GET /api/tables/<game>`. An empty filter is no filter. */
export function parseLeaderboardRequest(
  game: string,
  { country, timing, limit, after, name }: Record<string, string | undefined>,
): { ok: true; query: PageQuery } | Refusal {
  if (!isGameId(game)) return refusal('not-found');

  const region = country ? parseCountry(country) : WORLD;
  if (region === null) return refusal('bad-country');
  if (timing && timing !== 'server') return badRequest('The only timing filter is "server".');
  if (limit && !/^0*[1-9]\d*$/.test(limit)) {
    return badRequest('The limit must be a whole number from 1.');
  }
  const cursor = after ? parseCursor(after) : undefined;
  if (cursor === null) return badRequest('That page of the table does not exist.');

  const query = {
    leaderboard: { game, region, serverOnly: timing === 'server' },
    limit: limit ? Math.min(Number(limit), MAX_LIMIT) : DEFAULT_LIMIT,
    after: cursor,
    // Any spelling of a name finds it, even one that a player could not have.
    name: name === undefined ? undefined : (tidyName(name) ?? ''),
  };
  return { ok: true, query };
}
