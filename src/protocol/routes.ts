// Reads every address of the app. `paths.ts` writes them.
import { type GameId, isGameId } from '../engine/games.ts';
import { isSeed } from '../engine/seeds.ts';

type Query = Record<string, string | null | undefined>;

/** Against the seed's ranked win, unless it names a practice `deal`, a daily `win` or the coach's `pace`. */
export type RaceQuery = Partial<Record<'deal' | 'win' | 'pace', string | null>>;

export interface TablesQuery {
  country?: string | null;
  /** `server`, or none. */
  timing?: string | null;
  /** `all`, `today`, `last-week`, a week or a date. None for this week. */
  period?: string | null;
  /** `friends`, or none. */
  among?: string | null;
}

const PLAIN_SCREENS = ['me', 'wins', 'recent', 'games', 'help', 'settings', 'deal'] as const;

/** What statistics can be narrowed to. */
export const SCOPES = ['ranked', 'practice'] as const;
export type Scope = (typeof SCOPES)[number];

/** Where `game` is optional, the screen opens on the game last played. */
export type Route =
  | { screen: 'menu' | (typeof PLAIN_SCREENS)[number] }
  | { screen: 'today'; date?: string | null }
  | { screen: 'rules'; game: GameId }
  /** Its end leads back to the `challenge` that offered it. */
  | { screen: 'learn'; game: GameId; challenge?: string | null }
  | { screen: 'challenge'; id: string }
  /** `run` is the rest of the id of one of the device's deals. */
  | { screen: 'run'; id: string; run: string }
  /** `of` is a player's id. */
  | { screen: 'run-replay'; id: string; deal: number; of: string }
  | { screen: 'play'; game: GameId; seed?: string; race?: RaceQuery; relaxed?: boolean }
  | { screen: 'daily'; game?: GameId; date?: string; relaxed?: boolean }
  /** `id` is a deal's, a ranked win's, or a game's: that gives way to the id of its last from New deal. */
  | { screen: 'review' | 'point'; id: string; point?: string }
  | { screen: 'replay'; winId: string; dealId?: string | null; pass?: string | null }
  | { screen: 'player'; id: string }
  | { screen: 'tables'; game?: GameId; query?: TablesQuery }
  | { screen: 'stats'; game?: GameId; scope?: Scope }
  | { screen: 'calendar'; game?: GameId };

export type RouteOf<Screen extends Route['screen']> = Route & { screen: Screen };

export interface NotFound {
  screen: 'not-found';
  what: 'page' | 'deal';
}

const NO_PAGE: NotFound = { screen: 'not-found', what: 'page' };

function pick(params: URLSearchParams, names: string[]): Query {
  return Object.fromEntries(names.map((name) => [name, params.get(name)]));
}

export function parseRace(query: string): RaceQuery | undefined {
  const params = new URLSearchParams(query);
  return params.has('race') ? pick(params, ['deal', 'win', 'pace']) : undefined;
}

export function raceQuery(race: RaceQuery): string {
  return `?race${queryOf(race).replace('?', '&')}`;
}

function parseChallenge(id: string, part: string | undefined, of: string | null): Route {
  if (!part) return { screen: 'challenge', id };
  return of
    ? { screen: 'run-replay', id, deal: Number(part) - 1, of }
    : { screen: 'run', id, run: part };
}

/** Reads a path with its query. */
export function parseRoute(path: string): Route | NotFound {
  const [, pathname = '', query = ''] = /^([^?#]*)([^#]*)/.exec(path) ?? [];
  const [screen, subject, detail, ...extra] = pathname.split('/').filter(Boolean);
  const params = new URLSearchParams(query);
  if (screen === undefined) return { screen: 'menu' };
  if (extra.length > 0) return NO_PAGE;
  const plain = PLAIN_SCREENS.find((each) => each === screen);
  if (plain) return subject ? NO_PAGE : { screen: plain };
  if (screen === 'today' && !subject) return { screen, date: params.get('date') };
  if (screen === 'c' && subject) return parseChallenge(subject, detail, params.get('of'));
  if (screen === 'replay' && subject && !detail) {
    return { screen, winId: subject, dealId: params.get('deal'), pass: params.get('pass') };
  }
  if (screen === 'review' && subject) {
    return { screen: detail ? 'point' : screen, id: subject, point: detail };
  }
  if (screen === 'player' && subject && !detail) return { screen, id: subject };

  if (subject !== undefined && !isGameId(subject)) return NO_PAGE;
  const game = subject;
  const relaxed = params.has('relaxed') || undefined;
  if (screen === 'daily') return { screen, game, date: detail, relaxed };
  if (screen === 'play' && game) {
    if (!detail) return { screen, game, relaxed };
    if (!isSeed(game, detail)) return { screen: 'not-found', what: 'deal' };
    return { screen, game, seed: detail, race: parseRace(query), relaxed };
  }
  if (detail) return NO_PAGE;
  if (screen === 'calendar') return { screen, game };
  if (screen === 'stats') return { screen, game, scope: SCOPES.find((each) => params.has(each)) };
  if (screen === 'learn' && game) return { screen, game, challenge: params.get('challenge') };
  if (screen === 'rules' && game) return { screen, game };
  if (screen !== 'tables') return NO_PAGE;
  return { screen, game, query: pick(params, ['period', 'among', 'country', 'timing']) };
}

export function queryOf(params: Query): string {
  const given = Object.entries(params).filter(([, value]) => value) as string[][];
  return given.length > 0 ? `?${new URLSearchParams(given)}` : '';
}
