import { readFileSync } from 'node:fs';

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

/** The first won replay of a game that is there for the reason given. */
export function wonReplay(game, why = 'a whole game') {
  return replays.find((each) => each.game === game && each.expect.ok && each.why.startsWith(why));
}
