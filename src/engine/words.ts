// How card plays are written: moves such as `w3` and `25x3`, and takes such as `-7C` and `-7C6H`.
import { cardName, parseCard, SUITS } from './cards.ts';
import type { Declaration } from './declaration.ts';
import { isTake, type Move, type Notation, type Take } from './notation.ts';
import { CELL_NAMES, COLUMN_NAMES, type PileSet, pileName, pileNamed } from './pile-specs.ts';

/** The piles that a word may name, its highest count, and whether it may be a take. */
const FORMS = {
  all: { names: `${COLUMN_NAMES}${CELL_NAMES}rw${SUITS}`, mostCounted: 52, hasTakes: true },
  moves: { names: `0123456789abcdw${SUITS}`, mostCounted: 52, hasTakes: false },
  'moves-up-to-13': { names: `0123456789abcdw${SUITS}`, mostCounted: 13, hasTakes: false },
  takes: { names: '', mostCounted: 0, hasTakes: true },
};

const COUNTED = /^..x(?:[2-9]|[1-9]\d)$/;
const TAKE = /^-([A2-9TJQK][CDHS])([A2-9TJQK][CDHS])?$/;

/** A word that is well formed may still name a pile that the game lacks. Its move is illegal. */
export function notationOf(set: PileSet, { published }: Declaration): Notation {
  const { names, mostCounted, hasTakes } = FORMS[published?.words ?? 'all'];
  const piles = new Map([...names].map((name) => [name, pileNamed(set, name)]));

  function parseMove(word: string): Move | null {
    const from = piles.get(word.charAt(0));
    const to = piles.get(word.charAt(1));
    if (from === undefined || to === undefined) return null;
    if (word.length === 2) return { from, to, count: 1 };
    const count = Number(word.slice(3));
    return COUNTED.test(word) && count <= mostCounted ? { from, to, count } : null;
  }

  return {
    parseCardPlay: (word) => parseMove(word) ?? (hasTakes ? parseTake(word) : null),
    makeCardPlay(play) {
      if (isTake(play)) return `-${play.take.map(cardName).join('')}`;
      const { from, to, count } = play;
      return pileName(set, from) + pileName(set, to) + (count > 1 ? `x${count}` : '');
    },
  };
}

function parseTake(word: string): Take | null {
  const [, first, second] = TAKE.exec(word) ?? [];
  return first ? { take: (second ? [first, second] : [first]).map(parseCard) } : null;
}
