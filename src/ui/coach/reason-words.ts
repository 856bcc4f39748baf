import type { Card } from '../../engine/cards.ts';
import type { Reason } from '../../play/solving/requests.ts';
import { cardLabel } from '../board/labels.ts';
import type { ReasonStrings } from '../i18n/shapes.ts';
import type { BoardStrings } from '../i18n/strings.ts';

/** Such as "frees the ace of clubs". */
export function reasonWords(
  strings: BoardStrings & { reasons: ReasonStrings },
  { kind, card, other, count = 0 }: Reason,
): string {
  const name = (each?: Card): string =>
    each === undefined ? '' : cardLabel(strings, each).toLowerCase();
  return strings.reasons[kind]({ card: name(card), other: name(other), count });
}
