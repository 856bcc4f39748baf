import type { Card } from '../../engine/cards.ts';
import { routeOf } from '../../engine/controls.ts';
import { type Action, isCardPlay, isTake } from '../../engine/notation.ts';
import { isFoundation } from '../../engine/pile-specs.ts';
import { NO_PILE } from '../../engine/piles.ts';
import { type Position, topOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { pileLabel } from '../board/labels.ts';
import { mentionCard } from '../i18n/mentions.ts';
import type { MoveStrings } from '../i18n/shapes.ts';
import type { Strings } from '../i18n/strings.ts';

interface Move {
  rules: Rules;
  position: Position;
  action: Action;
}

/** An action as part of a sentence, such as "sent the ace of clubs home". */
export function moveWords(
  strings: Strings,
  verbs: MoveStrings,
  { rules, position, action }: Move,
): string {
  if (action === 'stock' && rules.waste === NO_PILE) return verbs.row;
  if (action === 'undo' || !isCardPlay(action)) return verbs[action];
  const { sources, to } = routeOf(rules, position, action);
  const cards = sources.map(({ from, count }) => {
    const card = mentionCard(strings, topOf(position, from, count) as Card);
    return count > 1 ? strings.say.run(card, count - 1) : card;
  });
  if (isTake(action)) return verbs.take(cards);
  if (isFoundation(rules, to)) return verbs.home(cards[0] as string);
  return verbs.move(cards[0] as string, strings.mention.pile(pileLabel(strings, rules, to)));
}
