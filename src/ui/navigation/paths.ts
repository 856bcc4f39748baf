// Writes the addresses that `protocol/routes.ts` reads.
import {
  type Deal,
  type DealFacts,
  dateOf,
  isRanked,
  isRelaxed,
  isRun,
} from '../../play/session/deals.ts';
import {
  parseRace,
  queryOf,
  type RaceQuery,
  type Route,
  raceQuery,
} from '../../protocol/routes.ts';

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
      return join('stats', route.game) + (route.scope ? `?${route.scope}` : '');
    case 'learn':
      return join('learn', route.game) + queryOf({ challenge: route.challenge });
    case 'challenge':
      return join('c', route.id);
    case 'run':
      return join('c', route.id, route.run);
    case 'run-replay':
      return join('c', route.id, `${route.deal + 1}`) + queryOf({ of: route.of });
    case 'today':
      return join('today') + queryOf({ date: route.date });
    case 'calendar':
    case 'rules':
      return join(route.screen, route.game);
    default:
      return join(route.screen);
  }
}

export type NamedDeal = Pick<Deal, 'game' | 'seed' | 'origin'>;

/**
 * Where a deal is played as practice. A daily one is played as such, so that its win marks the day.
 * A run's seed is in no address.
 */
export function dealPath(deal: NamedDeal, race?: RaceQuery, relaxed?: boolean): string {
  if (isRun(deal)) return pathOf({ screen: 'challenge', id: deal.origin.challenge });
  const [{ game, seed }, date] = [deal, dateOf(deal)];
  return pathOf(
    date ? { screen: 'daily', game, date, relaxed } : { screen: 'play', game, seed, race, relaxed },
  );
}

/** Where a deal is played in the same manner: as a race, relaxed, or neither. */
export function againPath(deal: NamedDeal & Pick<Deal, 'mode'>): string {
  const { origin } = deal;
  return dealPath(
    deal,
    origin.kind === 'race' ? parseRace(origin.query) : undefined,
    isRelaxed(deal),
  );
}

/** Where an open deal is taken up again. */
export function resumePath(deal: NamedDeal & Pick<Deal, 'id' | 'mode'>): string {
  const { id, game, origin } = deal;
  if (origin.kind === 'challenge')
    return pathOf({
      screen: 'run',
      id: origin.challenge,
      run: id.slice(origin.challenge.length + 1),
    });
  return origin.kind === 'new'
    ? pathOf({ screen: 'play', game, relaxed: isRelaxed(deal) })
    : againPath(deal);
}

/** Where one of the player's own wins is watched. */
export function replayPath(deal: DealFacts): string {
  const winId = isRun(deal) ? deal.origin.challenge : deal.seed;
  return pathOf({ screen: 'replay', winId, dealId: isRanked(deal) ? null : deal.id });
}
