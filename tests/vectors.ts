import { readFileSync } from 'node:fs';

function read(name) {
  const text = readFileSync(new URL(`vectors/${name}.jsonl`, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export const deals = [...read('deals'), ...read('more-deals')];
export const replays = [...read('replays'), ...read('more-replays')];
export const winnable = [...read('winnable'), ...read('more-winnable')];

/** The first won replay of a game that is there for the reason given. */
export function wonReplay(game, why = 'a whole game') {
  return replays.find((each) => each.game === game && each.expect.ok && each.why.startsWith(why));
}
