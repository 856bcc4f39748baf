import { readFileSync } from 'node:fs';
import { GAME_IDS } from '../src/engine/games.ts';
import { firstWin } from './honest-wins.ts';

function read(name) {
  const text = readFileSync(new URL(`vectors/${name}.jsonl`, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const readAll = (name) => ['', 'more-', 'catalogue-'].flatMap((start) => read(start + name));

export const deals = readAll('deals');
export const replays = readAll('replays');
export const winnable = readAll('winnable');

// A game that has just been added has no vectors, so the solver gives it a win.
for (const game of GAME_IDS.filter((id) => !wonReplay(id))) {
  const { seed, actions } = await firstWin('0'.repeat(32), game);
  const times = actions.split(' ').map((_, at) => 1_000 * (at + 1));
  replays.push({ why: 'a whole game', game, seed, actions, times, expect: { ok: true, undos: 0 } });
}

/** The first won replay of a game that is there for the reason given. */
export function wonReplay(game, why = 'a whole game') {
  return replays.find((each) => each.game === game && each.expect.ok && each.why.startsWith(why));
}
