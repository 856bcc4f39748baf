import type { Card } from '../../engine/cards.ts';
import { routeOf } from '../../engine/controls.ts';
import { isCardPlay, isTake, type Play } from '../../engine/notation.ts';
import { isCell, isFoundation } from '../../engine/pile-specs.ts';
import type { Selection } from '../../engine/piles.ts';
import { type Position, topOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { viewStock } from '../../engine/views.ts';
import { mentionCard } from '../i18n/mentions.ts';
import type { Strings } from '../i18n/strings.ts';

/** What the player is asked to do, such as "move the 6 of hearts onto the 7 of spades". */
export function describeTask(
  strings: Strings,
  rules: Rules,
  position: Position,
  play: Play,
): string {
  const { tasks } = strings.lesson;
  const name = (card: Card): string => mentionCard(strings, card);
  if (!isCardPlay(play)) return viewStock(rules, position)?.playsTopCard ? tasks.draw : tasks.stock;
  if (isTake(play)) {
    const [card, partner] = play.take.map(name) as [string, string?];
    return partner ? tasks.pair(card, partner) : tasks.tap(card);
  }
  const { sources, to } = routeOf(rules, position, play);
  const { from, count } = sources[0] as Selection;
  const card = name(topOf(position, from, count) as Card);
  const host = topOf(position, to);
  if (isFoundation(rules, to)) return tasks.tap(card);
  if (isCell(rules, to)) return tasks.toCell(card);
  return host === undefined ? tasks.toEmpty(card) : tasks.onto(card, name(host));
}
