import type { Card } from '../../engine/cards.ts';
import type { Reason } from '../../play/solving/requests.ts';
import { mentionCard } from '../i18n/mentions.ts';
import type { Strings } from '../i18n/strings.ts';

/** Such as "frees the ace of clubs". */
export function reasonWords(strings: Strings, { kind, card, other, count = 0 }: Reason): string {
  const name = (each?: Card): string => (each === undefined ? '' : mentionCard(strings, each));
  return strings.reasons[kind]({ card: name(card), other: name(other), count });
}

/** The same, to stand alone. */
export function reasonSentence(strings: Strings, reason: Reason): string {
  const words = reasonWords(strings, reason);
  return words.charAt(0).toUpperCase() + words.slice(1);
}
