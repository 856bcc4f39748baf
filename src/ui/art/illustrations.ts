// The art that a first deal does without.
import { ACE } from '../../engine/cards.ts';
import { ace } from './ace.ts';
import { court, JACK } from './courts/court.ts';
import type { Illustrator } from './face.ts';
import { pips } from './pips.ts';

export const illustrate: Illustrator = (rank, suit, kind, isSmall) => {
  if (rank >= JACK) return court(rank, suit, kind, isSmall);
  if (kind === 'full') return rank === ACE ? ace(suit, 70) : pips(rank, suit);
  return kind === 'medium' && rank === ACE ? ace(suit, 90) : undefined;
};
