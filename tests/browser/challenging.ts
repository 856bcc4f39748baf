// Making, starting and winning challenges, as players do and as another program would.
import { deal } from '../../src/engine/deal.ts';
import { makeAction } from '../../src/engine/notation.ts';
import { solve } from '../../src/solver/solve.ts';
import { GAMES } from '../games.ts';
import { winnable } from '../vectors.ts';
import { button, clockSeconds, playWords, takesInput, wonCard } from './board.ts';
import { expect, uniqueName } from './fixtures.ts';
import { pause } from './presses.ts';
import { playerRecord, store, storedGames } from './stored.ts';

/** Its wins are short. */
const GAME = 'golf';
const FASTEST_MOVE_MS = 100;

export const entries = (page) => page.locator('[data-entry]');
export const standings = async (server, id) =>
  (await fetch(`${server.url}/api/challenges/${id}`)).json();

export function lineOf(game, seed) {
  const { plays } = solve(GAMES[game], deal(GAMES[game], seed), { nodes: 2_000_000 });
  return plays.map((play) => makeAction(GAMES[game], play));
}

async function post(server, path, request) {
  const address = `${server.url}/api/challenges${path}`;
  const reply = await fetch(address, { method: 'POST', body: JSON.stringify(request) });
  expect(reply.status).toBe(200);
  return reply.json();
}

/** Somebody's challenge. With `isWon`, they have won its one deal in two minutes. */
export async function postChallenge(server, { deals = 1, isWon = false } = {}) {
  const key = crypto.randomUUID().replaceAll('-', '');
  const player = { name: uniqueName(), country: 'LA', key };
  const seeds = winnable
    .filter(({ game, result }) => game === GAME && result === 'won')
    .slice(0, deals)
    .map(({ seed }) => seed);
  const words = lineOf(GAME, seeds[0]);
  const times = words.map((_, index) => Math.round((120_000 * (index + 1)) / words.length));
  const run = isWon ? { actions: words.join(' '), times } : undefined;
  const { id } = await post(server, '', { game: GAME, seeds, player, run });
  return { id, seeds, player };
}

export async function press(page, action) {
  await button(page, action).waitFor();
  await pause(page);
  await button(page, action).click();
}

export async function startRun(page) {
  await press(page, 'start');
  await takesInput(page);
}

/** A player with a name opens a challenge and starts. */
export async function enter(page, id, name = uniqueName()) {
  await store(page, playerRecord(name));
  await page.goto(`/c/${id}`);
  await startRun(page);
  return name;
}

export const openRun = async (page) =>
  (await storedGames(page)).find(({ origin }) => origin.kind === 'challenge');

/** Plays the rest of the run that is open, no faster than the server believes. */
export async function winRun(page) {
  const { game, seed, words: played } = await openRun(page);
  const words = lineOf(game, seed);
  await playWords(page, words.slice(played.length, -1));
  const soonest = (words.length * FASTEST_MOVE_MS) / 1000;
  await expect.poll(() => clockSeconds(page)).toBeGreaterThanOrEqual(soonest);
  await playWords(page, words.slice(-1));
  await wonCard(page).waitFor();
}

export async function giveUp(page) {
  await press(page, 'new-deal');
  await press(page, 'give-up');
}

/** A stand-in for the system's share sheet. */
export function useShareSheet(page) {
  return page.addInitScript(() => {
    window.shared = [];
    navigator.share = async (data) => void window.shared.push(data);
  });
}

export async function lastShared(page) {
  await page.waitForFunction(() => window.shared.length > 0);
  return page.evaluate(() => window.shared.pop());
}
