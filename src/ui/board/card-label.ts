import { type Card, rankOf, suitOf } from '../../engine/cards.ts';
import type { Core } from '../i18n/strings.ts';

export function cardLabel({ cards }: Pick<Core, 'cards'>, card: Card): string {
  return cards.name(cards.ranks[rankOf(card) - 1] as string, cards.suits[suitOf(card)] as string);
}
