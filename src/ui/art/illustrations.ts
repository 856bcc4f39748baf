// The art that a first deal does without: a chunk of its own, fetched once the cards are painted.
import { ACE } from '../../engine/cards.ts';
import { ace } from './ace.ts';
import { boldCourt, fullCourt, JACK, mediumCourt } from './courts.ts';
import type { Illustrator } from './face.ts';
import { pips } from './pips.ts';

const COURTS = { bold: boldCourt, medium: mediumCourt, full: fullCourt };

export const illustrate: Illustrator = (rank, suit, kind) => {
  if (rank >= JACK) return COURTS[kind](rank);
  if (kind === 'full') return rank === ACE ? ace(suit, 70) : pips(rank, suit);
  return kind === 'medium' && rank === ACE ? ace(suit, 90) : undefined;
};
