import { routeOf } from '../../engine/controls.ts';
import { type Action, isCardPlay, isTake } from '../../engine/notation.ts';
import { isFoundation } from '../../engine/pile-specs.ts';
import { NO_PILE } from '../../engine/piles.ts';
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { pileLabel } from '../board/labels.ts';
import { Narrator } from '../board/narration.ts';
import type { MoveStrings } from '../i18n/shapes.ts';
import type { BoardStrings } from '../i18n/strings.ts';

interface Move {
  rules: Rules;
  position: Position;
  action: Action;
}

/** An action as part of a sentence, such as "sent the ace of clubs home". */
export function moveWords(
  strings: BoardStrings,
  verbs: MoveStrings,
  { rules, position, action }: Move,
): string {
  if (action === 'stock' && rules.waste === NO_PILE) return verbs.row;
  if (action === 'undo' || !isCardPlay(action)) return verbs[action];
  const { sources, to } = routeOf(rules, position, action);
  const narrator = new Narrator(strings, rules);
  const cards = sources.map((source) => narrator.selection(position, source).toLowerCase());
  if (isTake(action)) return verbs.take(cards);
  if (isFoundation(rules, to)) return verbs.home(cards[0] as string);
  return verbs.move(cards[0] as string, pileLabel(strings, rules, to).toLowerCase());
}
