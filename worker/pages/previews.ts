/** What each address of the app says of itself. It reads only what the API would show anyone. */

import { GAME_IDS, type GameId } from '../../src/engine/games.ts';
import { FIRST_DAY } from '../../src/protocol/daily.ts';
import { formatSeconds } from '../../src/protocol/minutes.ts';
import { dayOf, dayOnEarth, parseDate } from '../../src/protocol/periods.ts';
import type { NotFound, Route } from '../../src/protocol/routes.ts';
import { type GameWords, gamePageOf } from '../../src/protocol/site.ts';
import type { Connection } from '../database/batches.ts';
import { readBests } from '../database/bests.ts';
import { readStandings } from '../database/challenges/standings.ts';
import { readPage } from '../database/leaderboard-pages.ts';
import { WORLD } from '../database/leaderboards.ts';
import { readPublicPlayer } from '../database/public-players.ts';
import { readPublicWin } from '../database/public-wins.ts';
import type { Preview } from './head.ts';

const BESTS_NAMED = 3;
const PITCH = 'Free, online or off. No ads, accounts or tracking.';

export const SITE_PREVIEW: Preview = {
  title: 'Solitaire TH: Klondike, Spider, FreeCell and more',
  description: `${GAME_IDS.length} games of solitaire, with checked best times. ${PITCH}`,
  game: 'klondike',
};

interface Sources {
  db: Connection;
  games: GameWords;
  now: number;
  holds: boolean;
}

type AnyRoute = Route | NotFound;

const timeOf = (timeMs: number): string => formatSeconds(Math.floor(timeMs / 1000));

const invitation = (name: string, game: string, timeMs: number): string =>
  `${name} won ${game} in ${timeOf(timeMs)}. Your turn.`;

/** From the address alone. */
export function previewAddress(route: AnyRoute, { games, now }: Sources): Preview {
  if (route.screen === 'menu') return { ...SITE_PREVIEW, canonical: '/' };
  if (route.screen === 'today') return { ...SITE_PREVIEW, title: 'Solitaire TH: the daily deals' };
  if (!('game' in route) || !route.game) return SITE_PREVIEW;

  const { game } = route;
  const { fullName, goal } = games[game];
  const preview = { game, description: `${goal} ${PITCH}` };
  if (route.screen === 'daily' && dayAskedFor(route.date, now) !== null)
    return { ...preview, title: nameDailyDeal(fullName, route.date) };
  if (route.screen === 'tables') return { ...preview, title: `${fullName}: the best times` };
  if (route.screen === 'play' && route.seed)
    return { ...preview, title: `${fullName}: can you win this deal?` };
  const isOwnRecord = route.screen === 'stats' || route.screen === 'calendar';
  const canonical = isOwnRecord ? undefined : gamePageOf('en', game);
  return { ...preview, title: `Play ${fullName}`, canonical };
}

/** Null for a day that has no deal yet, or is none. */
function dayAskedFor(date: string | undefined, now: number): number | null {
  const day = date === undefined ? dayOf(now) : parseDate(date);
  return day !== null && day >= FIRST_DAY && dayOnEarth(day).startsAt <= now ? day : null;
}

function nameDailyDeal(fullName: string, date: string | undefined): string {
  if (!date) return `${fullName}: today’s deal`;
  const options = { dateStyle: 'long', timeZone: 'UTC' } as const;
  return `${fullName}: the deal of ${new Date(date).toLocaleDateString('en-GB', options)}`;
}

/** What the database adds to that, which is nothing for most addresses. */
export function lookUp(route: AnyRoute, sources: Sources): Promise<Partial<Preview>> | null {
  switch (route.screen) {
    case 'challenge':
    case 'run':
    case 'run-replay':
      return describeChallenge(route.id, sources);
    case 'replay':
      return describeWin(route.winId, sources);
    case 'play': {
      const { game, seed, race } = route;
      if (!seed || !race || race.deal || race.pace) return null;
      return describeWin(race.win ?? seed, sources, { game, seed });
    }
    case 'daily': {
      const day = dayAskedFor(route.date, sources.now);
      return route.game && day !== null ? describeDay(route.game, day, sources) : null;
    }
    case 'player':
      return describePlayer(route.id, sources);
    default:
      return null;
  }
}

async function describeChallenge(id: string, sources: Sources): Promise<Partial<Preview>> {
  const found = await readStandings(sources.db, id, sources);
  if (!found.ok) return {};
  const { game, by, deals, playedFirst, entries, closesAt } = found.reply;
  const { name: gameName, fullName } = sources.games[game];
  const name = by.name ?? 'A player';
  const cards = `${fullName}: the same ${deals === 1 ? 'deal' : `${deals} deals`} for everyone`;
  const preview = { game, description: `${cards}, and one try each.` };
  if (sources.now > closesAt) return { ...preview, title: `${name}’s ${gameName} challenge` };
  const timeMs = playedFirst && entries.find((entry) => entry.id === by.id)?.runs[0]?.timeMs;
  const title = timeMs
    ? invitation(name, gameName, timeMs)
    : `${name} challenges you to ${gameName}. Your turn.`;
  return { ...preview, title };
}

/** With `raced`, the win must be of that deal. */
async function describeWin(
  winId: string,
  sources: Sources,
  raced?: { game: GameId; seed: string },
): Promise<Partial<Preview>> {
  const found = await readPublicWin(sources.db, winId, sources);
  if (!found.ok) return {};
  const { game, seed, name, timeMs, moves } = found.win;
  if (raced && (raced.game !== game || raced.seed !== seed)) return {};
  const { name: gameName, fullName } = sources.games[game];
  return {
    game,
    title: invitation(name ?? 'A player', gameName, timeMs),
    description: `${fullName}, won in ${moves} moves. ${raced ? 'Race it' : 'Watch it, or race it,'} on the same cards.`,
  };
}

async function describeDay(game: GameId, day: number, { db }: Sources): Promise<Partial<Preview>> {
  const period = { kind: 'day', day } as const;
  const leaderboard = { game, period, region: WORLD, serverOnly: false };
  const [best] = (await readPage(db, { leaderboard, limit: 1 })).entries;
  const lead = best ? `${best.name} leads, in ${timeOf(best.timeMs)}. ` : '';
  return { description: `${lead}Everyone gets the same cards. Your turn.` };
}

async function describePlayer(id: string, sources: Sources): Promise<Partial<Preview>> {
  const { db, games, holds } = sources;
  const [player, bests] = await Promise.all([readPublicPlayer(db, id, holds), readBests(db, id)]);
  if (!player?.name) return {};
  const title = `${player.name} on Solitaire TH`;
  const times = bests
    .slice(0, BESTS_NAMED)
    .map(({ game, timeMs }) => `${games[game].fullName} in ${timeOf(timeMs)}`);
  if (!bests[0]) return { title };
  return { title, game: bests[0].game, description: `Best times: ${times.join('; ')}.` };
}
