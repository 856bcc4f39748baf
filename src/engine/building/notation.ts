import type { Move, Notation } from '../notation.ts';
import { type PileSet, pileName, pileNamed } from '../pile-specs.ts';

/** The highest count in a word. Klondike, Spider and FreeCell were published with the lower one. */
export const LONG_COUNTS = 52;
export const SHORT_COUNTS = 13;

/** A word may name these in any building game. Where the game lacks one, the move is illegal. */
const USUAL_NAMES = '0123456789abcdwCDHS';
const COUNTED = /^..x(?:[2-9]|[1-9]\d)$/;

/** Actions such as `w3` and `25x3`: from a pile, to a pile, and how many cards if not one. */
export function moveNotation(set: PileSet, mostCounted: number): Notation {
  const names = [...USUAL_NAMES, ...set.specs.map(({ name }) => name)].filter(
    (name) => name !== 's',
  );
  const piles = new Map(names.map((name) => [name, pileNamed(set, name)]));
  return {
    parseCardPlay(word: string): Move | null {
      const from = piles.get(word.charAt(0));
      const to = piles.get(word.charAt(1));
      if (from === undefined || to === undefined) return null;
      if (word.length === 2) return { from, to, count: 1 };
      const count = Number(word.slice(3));
      return COUNTED.test(word) && count <= mostCounted ? { from, to, count } : null;
    },
    makeCardPlay: ({ from, to, count }: Move) =>
      pileName(set, from) + pileName(set, to) + (count > 1 ? `x${count}` : ''),
  };
}
