import { cardName, parseCard } from '../cards.ts';
import type { Notation, Take } from '../notation.ts';

const TAKE = /^-([A2-9TJQK][CDHS])([A2-9TJQK][CDHS])?$/;

/** `-7C` takes a card, and `-7C6H` a pair. */
export const TAKE_NOTATION: Notation = {
  parseCardPlay(word: string): Take | null {
    const [, first, second] = TAKE.exec(word) ?? [];
    return first ? { take: (second ? [first, second] : [first]).map(parseCard) } : null;
  },
  makeCardPlay: ({ take }: Take) => `-${take.map(cardName).join('')}`,
};
