import { type Card, rankOf, suitOf } from '../../engine/cards.ts';
import type { Strings } from './strings.ts';

/** A card's name as it stands inside a sentence. */
export function mentionCard({ cards, mention }: Strings, card: Card): string {
  return mention.card(cards.ranks[rankOf(card) - 1] as string, cards.suits[suitOf(card)] as string);
}
