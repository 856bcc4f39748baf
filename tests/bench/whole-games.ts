import { readFileSync } from 'node:fs';
import { inCheckout } from '../../scripts/root.js';

const vectors = readFileSync(inCheckout('tests/vectors/replays.jsonl'), 'utf8').trim().split('\n');

/** Evenly spaced times for these actions, the last being `timeMs`. */
export function timed(words, timeMs) {
  const times = words.map((_, index) => Math.round((timeMs * (index + 1)) / words.length));
  return { actions: words.join(' '), times };
}

/** A real win of this game, played card by card. */
export function wholeGame(game) {
  const { seed, actions } = vectors
    .map((line) => JSON.parse(line))
    .find((each) => each.game === game && each.why.startsWith('a whole game'));
  return { seed, words: actions.split(' ') };
}
