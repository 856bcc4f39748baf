import { type Card, rankOf, suitOf } from '../../engine/cards.ts';
import type { LazyStrings } from './strings.ts';

/** A card's name as it stands inside a sentence. */
export function mentionCard({ cards, mention }: LazyStrings, card: Card): string {
  return mention.card(cards.ranks[rankOf(card) - 1] as string, cards.suits[suitOf(card)] as string);
}
