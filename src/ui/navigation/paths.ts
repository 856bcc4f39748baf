// Writes the addresses that `routes.ts` reads.
import type { GameId } from '../../engine/games.ts';
import { isInMainSlot, type SavedGame } from '../../play/session/saved-games.ts';
import { parseRace, queryOf, type RaceQuery, type Route, raceQuery } from './routes.ts';

const join = (...parts: (string | undefined)[]): string => `/${parts.filter(Boolean).join('/')}`;

export function pathOf(route: Route): string {
  const manner = 'relaxed' in route && route.relaxed ? '?relaxed' : '';
  switch (route.screen) {
    case 'menu':
      return '/';
    case 'play':
      return join('play', route.game, route.seed) + (route.race ? raceQuery(route.race) : manner);
    case 'daily':
      return join('daily', route.game, route.date) + manner;
    case 'replay':
      return join('replay', route.winId) + queryOf({ deal: route.dealId, pass: route.pass });
    case 'review':
    case 'point':
      return join('review', route.id, route.point);
    case 'player':
      return join('player', route.id);
    case 'tables':
      return join('tables', route.game) + queryOf({ ...route.query });
    case 'stats':
      return join('stats', route.game) + (route.practice ? '?practice' : '');
    case 'calendar':
      return join('calendar', route.game);
    default:
      return join(route.screen);
  }
}

export interface NamedDeal {
  game: GameId;
  seed: string;
  daily?: string | null;
}

/** Where a deal is played as practice. A daily one is played as such, so that its win marks the day. */
export function dealPath(
  { game, seed, daily }: NamedDeal,
  race?: RaceQuery,
  relaxed?: boolean,
): string {
  return pathOf(
    daily
      ? { screen: 'daily', game, date: daily, relaxed }
      : { screen: 'play', game, seed, race, relaxed },
  );
}

/** Where a saved game's deal is played in the same manner: as a race, relaxed, or neither. */
export function againPath(saved: SavedGame): string {
  return dealPath(saved, parseRace(saved.query ?? ''), saved.relaxed);
}

/** Where a saved game is taken up again. */
export function resumePath(saved: SavedGame): string {
  const { game, relaxed } = saved;
  return isInMainSlot(saved) ? pathOf({ screen: 'play', game, relaxed }) : againPath(saved);
}
