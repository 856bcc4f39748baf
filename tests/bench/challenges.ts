// The part of `npm run bench -- tables` that bills a full challenge of five deals.
import assert from 'node:assert/strict';
import { MOST_DEALS, MOST_ENTRIES } from '../../src/protocol/challenges.ts';
import { finishRun } from '../../worker/database/challenges/finishing.ts';
import { makeChallenge } from '../../worker/database/challenges/making.ts';
import { readRunReplay } from '../../worker/database/challenges/replays.ts';
import { readStandings } from '../../worker/database/challenges/standings.ts';
import { startRun } from '../../worker/database/challenges/starting.ts';
import { honestWins } from '../honest-wins.ts';
import { randomHex } from './population.ts';

/** Gives the most rows that each kind of request read and wrote. */
export async function measureChallenge(db, bill, undoubted) {
  const wins = await honestWins('0'.repeat(32), MOST_DEALS);
  const costs = {};
  async function measure(what, use) {
    const { result, read, written } = await bill(db, use);
    assert.ok(result.ok, result.message);
    const most = costs[what] ?? { read, written };
    costs[what] = { read: Math.max(most.read, read), written: Math.max(most.written, written) };
    return result.reply;
  }
  const newPlayer = () => ({ name: `Rival ${randomHex(6)}`, country: 'TH', key: randomHex(32) });
  const make = (what, request) =>
    measure(what, (billed) => makeChallenge(billed, { game: 'klondike', ...request }, undoubted()));

  const seeds = wins.map(({ seed }) => seed);
  await make('make, with a run', { seeds: [seeds[0]], player: newPlayer(), run: wins[0] });
  const { id } = await make('make', { seeds, player: newPlayer() });
  const { now } = undoubted();
  const players = Array.from({ length: MOST_ENTRIES }, newPlayer);
  for (const [deal, { actions, times }] of wins.entries()) {
    for (const player of players) {
      await measure(deal === 0 ? 'start, by a new player' : 'start', (billed) =>
        startRun(billed, id, { player, deal }, undoubted()),
      );
      const run = { key: player.key, deal, actions, times };
      await measure('finish', (billed) => finishRun(billed, id, run, now + times.at(-1)));
    }
  }

  const view = { now, holds: true };
  const { entries } = await measure('standings', (billed) => readStandings(billed, id, view));
  assert.equal(entries.filter(({ name, won }) => name && won === MOST_DEALS).length, MOST_ENTRIES);
  const asked = { key: players[0].key, deal: 0, of: entries[1].id };
  await measure('replay', (billed) => readRunReplay(billed, id, asked, now));
  await make('rematch', { seeds, player: players[0], after: id });
  return costs;
}
