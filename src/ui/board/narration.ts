import type { Card } from '../../engine/cards.ts';
import { routeOf } from '../../engine/controls.ts';
import { isCardPlay, type Play } from '../../engine/notation.ts';
import { isColumn, isCovered } from '../../engine/pile-specs.ts';
import type { Pile, Selection } from '../../engine/piles.ts';
import {
  cardsIn,
  downIn,
  findCard,
  isEmpty,
  type Position,
  sizeOf,
  topOf,
} from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { viewPile, viewStock } from '../../engine/views.ts';
import type { NarrationStrings } from '../i18n/strings.ts';
import { cardLabel, describePile, pileLabel } from './labels.ts';

/** Puts one game's plays into words. */
export class Narrator {
  constructor(
    private readonly strings: NarrationStrings,
    private readonly rules: Rules,
  ) {}

  selection(position: Position, { from, count }: Selection): string {
    const card = cardLabel(this.strings, topOf(position, from, count) as Card);
    return count > 1 ? this.strings.say.run(card, count - 1) : card;
  }

  /** A play that could be made from `position`. */
  play(position: Position, play: Play): string {
    const { rules } = this;
    const { say } = this.strings;
    if (!isCardPlay(play)) return say[play];
    const { sources, to } = routeOf(rules, position, play);
    const cards = sources.map((source) => this.selection(position, source));
    if (to === rules.discard) return say.take(cards);
    return this.move(cards[0] as string, (sources[0] as Selection).from, to);
  }

  /** A play that was made, with all that it caused: cards come from the reserve, gone home, turned up or freed. */
  change(before: Position, after: Position, play: Play): string {
    const { strings, rules } = this;
    const target = isCardPlay(play) ? routeOf(rules, before, play).to : null;
    const topCard = (pile: Pile): string => this.selection(after, { from: pile, count: 1 });
    const goneHome = rules.foundations
      .filter((pile) => sizeOf(after, pile) > sizeOf(before, pile) + (pile === target ? 1 : 0))
      .map((pile) => describePile(strings, rules, after, pile));
    const refills = cardsIn(before, rules.reserve)
      .slice(sizeOf(after, rules.reserve))
      .flatMap((card) => {
        const to = findCard(after, card).from;
        return to === target || !isColumn(rules, to)
          ? []
          : this.move(cardLabel(strings, card), rules.reserve, to);
      });
    const uncovered = rules.piles
      .filter((pile) => !isEmpty(after, pile))
      .flatMap((pile) => {
        const isNewOnStock =
          pile === rules.stock &&
          viewPile(rules, after, pile).shown > 0 &&
          topOf(after, pile) !== topOf(before, pile);
        if (isNewOnStock) return describePile(strings, rules, after, pile);
        if (downIn(after, pile) < downIn(before, pile)) return strings.say.turned(topCard(pile));
        const isFreed = isCovered(rules, before, pile) && !isCovered(rules, after, pile);
        return isFreed ? strings.say.freed(topCard(pile)) : [];
      });
    const first = play === 'stock' ? this.stockUse(before, after) : this.play(before, play);
    return [first, ...refills, ...goneHome, ...uncovered].join('. ');
  }

  private move(cards: string, from: Pile, to: Pile): string {
    const { strings, rules } = this;
    return strings.say.move(cards, pileLabel(strings, rules, from), pileLabel(strings, rules, to));
  }

  private stockUse(before: Position, after: Position): string {
    const { strings, rules } = this;
    const stock = viewStock(rules, before);
    if (stock?.turnsOver) return strings.say.turnedOver;
    if (stock?.unit === 'cards') return describePile(strings, rules, after, rules.waste);
    const row = cardsIn(before, rules.stock).slice(-rules.draw).reverse();
    return strings.say.dealtRow(row.map((card) => cardLabel(strings, card)).join(', '));
  }
}
