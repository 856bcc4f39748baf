// biome-ignore-all lint/style/noNonNullAssertion: the tables cover every card and kind.
import type { Card } from '../../engine/cards.ts';
import { highestBit } from '../../search/bits.ts';
import { HOST, KIND, TWINS } from '../card-tables.ts';

/**
 * One card going home or onto a column, packed in an integer. Above the card and its destination
 * lies its ladder: the stock cards that are first laid down to make room for it, one bit each to
 * choose between twins, under a leading 1.
 */
export type Step = number;

const CARD_MASK = 0b111111;
const HOMEWARD = 1 << 6;
const LADDER_SHIFT = 7;
export const NO_LADDER = 1;

export const toColumn = (card: Card): Step => card | (NO_LADDER << LADDER_SHIFT);
export const toHome = (card: Card): Step => toColumn(card) | HOMEWARD;

export const cardOf = (step: Step): Card => step & CARD_MASK;
export const goesHome = (step: Step): boolean => (step & HOMEWARD) !== 0;
export const ladderOf = (step: Step): number => step >> LADDER_SHIFT;

/** The kind that must have a card uncovered: its own to leave a column, its host's to join one. */
export function kindNeeded(step: Step): number {
  return goesHome(step) ? KIND[cardOf(step)]! : HOST[cardOf(step)]!;
}

/** The step with one more stock card, which the ladder so far will lie on. */
export function withRung(step: Step, twin: number): Step {
  return step + ((1 + twin) << highestBit(step));
}

/** The card that a ladder's lowest bit chooses from a kind. */
export const rungOf = (ladder: number, kind: number): Card => TWINS[2 * kind + (ladder & 1)]!;
