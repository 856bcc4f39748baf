// The routes of challenges, and won deals to play on them.
import { vi } from 'vitest';
import { playerIdOf } from '../../src/protocol/players.ts';
import { dealSeed } from '../../src/protocol/tickets.ts';
import { call, keyOf, post, spreadTimes } from './fixtures.ts';
import wonDeals from './won-deals.json';

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

const KLONDIKE = wonDeals.wins.filter(({ game }) => game === 'klondike').slice(0, 3);
export const SEEDS = await Promise.all(
  KLONDIKE.map(({ game, deal }) => dealSeed(wonDeals.key, game, deal)),
);

export function playerOf(number, name = `Player ${number}`) {
  return { name, country: 'TH', key: keyOf(0x100 + number) };
}

export const [ann, bo, cy, di] = ['Ann', 'Bo', 'Cy', 'Di'].map((name, at) => playerOf(at, name));

export const idOf = ({ key }) => playerIdOf(key);
export const shown = (player) => ({ id: idOf(player), name: player.name, country: player.country });

export function wait(ms) {
  vi.setSystemTime(Date.now() + ms);
}

export function winOf(deal = 0, timeMs = 90_000) {
  const { actions } = KLONDIKE[deal];
  return { actions, times: spreadTimes(actions, timeMs) };
}

/** The first actions of a win, a second apart. */
export function partOf(count, deal = 0) {
  const words = KLONDIKE[deal].actions.split(' ').slice(0, count);
  return { actions: words.join(' '), times: words.map((_, at) => 1_000 * (at + 1)) };
}

export function make(more = {}, bindings = {}) {
  const request = { game: 'klondike', seeds: [SEEDS[0]], player: ann, ...more };
  return post('/api/challenges', request, bindings);
}

/** Makes a challenge, and gives its routes. */
export async function open(more = {}, bindings = {}) {
  const { id } = (await make(more, bindings)).body;
  const path = `/api/challenges/${id}`;
  const start = (player, deal = 0, others = bindings) =>
    post(`${path}/start`, { player, deal }, others);
  const finish = ({ key }, log, deal = 0, others = bindings) =>
    post(`${path}/finish`, { key, deal, ...log }, others);
  return {
    id,
    path,
    start,
    finish,
    read: async (others = bindings) => (await call(path, {}, others)).body,
    watch: (player, of, deal = 0) =>
      post(`${path}/replays`, { key: player?.key, deal, of: idOf(of) }),
    /** Starts, takes as long as the log says, and finishes. */
    async play(player, log, deal = 0) {
      await start(player, deal);
      wait(log.times.at(-1) ?? 0);
      return finish(player, log, deal);
    },
  };
}
