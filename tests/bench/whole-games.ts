import { readFileSync } from 'node:fs';
import { inCheckout } from '../../scripts/root.js';

const vectors = ['replays', 'more-replays', 'catalogue-replays'].flatMap((name) =>
  readFileSync(inCheckout(`tests/vectors/${name}.jsonl`), 'utf8')
    .trim()
    .split('\n'),
);

/** Evenly spaced times for these actions, the last being `timeMs`. */
export function timed(words, timeMs) {
  const times = words.map((_, index) => Math.round((timeMs * (index + 1)) / words.length));
  return { actions: words.join(' '), times };
}

/** A real win of this game. */
export function wholeGame(game) {
  const { seed, actions } = vectors
    .map((line) => JSON.parse(line))
    .find((each) => each.game === game && each.why.startsWith('a whole game'));
  return { seed, words: actions.split(' ') };
}
