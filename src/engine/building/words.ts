import type { Move, Words } from '../notation.ts';
import { type PileSet, pileName, pileNamed } from '../pile-specs.ts';
import { NO_PILE } from '../piles.ts';

/** The highest count in a word. Klondike, Spider and FreeCell were published with the lower one. */
export const LONG_COUNTS = 52;
export const SHORT_COUNTS = 13;

/** A word may name these in any building game. Where the game lacks one, the move is illegal. */
const USUAL_NAMES = '0123456789abcdwCDHS';
const MOVE = /^(\w)(\w)(?:x([2-9]|[1-9]\d))?$/;

/** Words such as `w3` and `25x3`: from a pile, to a pile, and how many cards if not one. */
export function moveWords(set: PileSet, mostCounted: number): Words {
  const isName = (name: string): boolean =>
    USUAL_NAMES.includes(name) || ![NO_PILE, set.stock].includes(pileNamed(set, name));
  return {
    parseCardPlay(word: string): Move | null {
      const [, from, to, digits = '1'] = MOVE.exec(word) ?? [];
      const count = Number(digits);
      if (!from || !to || !isName(from) || !isName(to) || count > mostCounted) return null;
      return { from: pileNamed(set, from), to: pileNamed(set, to), count };
    },
    makeCardPlay: ({ from, to, count }: Move) =>
      pileName(set, from) + pileName(set, to) + (count > 1 ? `x${count}` : ''),
  };
}
