// The names of cards and piles, for a screen reader.
import { type Card, rankOf, suitOf } from '../../engine/cards.ts';
import { specOf } from '../../engine/pile-specs.ts';
import type { Pile } from '../../engine/piles.ts';
import { cardsIn, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { openingRank, viewPile, viewStock } from '../../engine/views.ts';
import type { BoardStrings } from '../i18n/strings.ts';

export function cardLabel({ cards }: Pick<BoardStrings, 'cards'>, card: Card): string {
  return cards.name(cards.ranks[rankOf(card) - 1] as string, cards.suits[suitOf(card)] as string);
}

function placeLabel({ piles }: BoardStrings, rules: Rules, pile: Pile): string {
  const depths = rules.places.map((place) => (specOf(rules, place).seat as { y: number }).y);
  const at = rules.places.indexOf(pile);
  const depth = depths[at] as number;
  return piles.place([...new Set(depths)].indexOf(depth) + 1, at - depths.indexOf(depth) + 1);
}

export function pileLabel(strings: BoardStrings, rules: Rules, pile: Pile): string {
  const { piles, cards } = strings;
  const { kind, suit } = specOf(rules, pile);
  switch (kind) {
    case 'column':
      return piles.column(rules.columns.indexOf(pile) + 1);
    case 'cell':
      return piles.cell(rules.cells.indexOf(pile) + 1);
    case 'place':
      return placeLabel(strings, rules, pile);
    case 'foundation':
      return piles.foundation(cards.suits[suit ?? 0] as string);
    default:
      return piles[kind];
  }
}

function contents(strings: BoardStrings, rules: Rules, position: Position, pile: Pile): string[] {
  const { piles } = strings;
  const cards = cardsIn(position, pile);
  const { faceDown, shown, isCovered } = viewPile(rules, position, pile);
  const stock = pile === rules.stock ? viewStock(rules, position) : null;
  if (stock?.turnsOver) return [piles.turnOver];
  if (cards.length === 0) {
    const rank = openingRank(rules, position, pile);
    return [
      piles.empty,
      ...(rank ? [piles.startsWith(strings.cards.ranks[rank - 1] as string)] : []),
    ];
  }
  if (pile === rules.discard) return [piles.cards(cards.length)];
  const faces = cards.slice(cards.length - shown).map((card) => cardLabel(strings, card));
  if (stock) return [...faces, piles.left[stock.unit](stock.left)];
  return [
    ...(faceDown > 0 ? [piles.faceDown(faceDown)] : []),
    ...faces,
    ...(isCovered ? [piles.covered] : []),
  ];
}

/** A pile's name and all that a player can see of it. */
export function describePile(
  strings: BoardStrings,
  rules: Rules,
  position: Position,
  pile: Pile,
): string {
  const parts = contents(strings, rules, position, pile);
  const stock = pile === rules.stock ? viewStock(rules, position) : null;
  // A stock that is used by a button has its pass there.
  if (stock?.pass && !stock.playsTopCard) parts.push(strings.play.pass(...stock.pass));
  return `${pileLabel(strings, rules, pile)}: ${parts.join(', ')}`;
}
