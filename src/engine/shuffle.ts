// Stored wins depend on every detail here: a seed must deal the same cards for ever.
import { type Card, makeCard } from './cards.ts';

const WARM_UP_OUTPUTS = 12;
const WORD_RANGE = 2 ** 32;

/** The sfc32 generator, giving unsigned 32-bit words. */
function sfc32(seed: string): () => number {
  const word = (index: number): number => Number.parseInt(seed.slice(index * 8, index * 8 + 8), 16);
  let [a, b, c, d] = [word(0), word(1), word(2), word(3)];
  const next = (): number => {
    const output = (a + b + d) >>> 0;
    d = (d + 1) >>> 0;
    a = (b ^ (b >>> 9)) >>> 0;
    b = (c + (c << 3)) >>> 0;
    c = (((c << 21) | (c >>> 11)) + output) >>> 0;
    return output;
  };
  for (let count = 0; count < WARM_UP_OUTPUTS; count++) next();
  return next;
}

/** Draws again above the last whole multiple, so that no value is likelier than another. */
function below(next: () => number, bound: number): number {
  const limit = WORD_RANGE - (WORD_RANGE % bound);
  let output = next();
  while (output >= limit) output = next();
  return output % bound;
}

export function shuffle(deck: readonly Card[], seed: string): Card[] {
  const next = sfc32(seed);
  const cards = deck.slice();
  for (let i = cards.length - 1; i > 0; i--) {
    const j = below(next, i + 1);
    const card = cards[i] as Card;
    cards[i] = cards[j] as Card;
    cards[j] = card;
  }
  return cards;
}

/** The order of a classic numbered FreeCell deal. */
export function classicShuffle(number: number): Card[] {
  const left = Array.from({ length: 52 }, (_, index) => makeCard((index >> 2) + 1, index % 4));
  const cards: Card[] = [];
  let x = number;
  while (left.length > 0) {
    x = (214013 * x + 2531011) % 2 ** 31;
    const index = (x >> 16) % left.length;
    cards.push(left[index] as Card);
    left[index] = left.at(-1) as Card;
    left.pop();
  }
  return cards;
}
