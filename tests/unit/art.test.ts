import { describe, expect, it } from 'vitest';
import { makeCard, rankOf, suitOf } from '../../src/engine/cards.ts';
import { type FaceStyle, faceMarkup } from '../../src/ui/art/face.ts';
import { fourfold, mirror } from '../../src/ui/art/path.ts';
import { SUIT_PATHS, suitMarkup } from '../../src/ui/art/suits.ts';

const STYLES: FaceStyle[] = ['bold', 'medium', 'full'];
const SUITS = [0, 1, 2, 3];
const DECK = Array.from({ length: 52 }, (_, card) => card);
const INDEX = /<g class="index">(.*?)<\/g>/;

const count = (markup: string, part: string) => markup.split(part).length - 1;
const countSigns = (markup: string, suit: number) => count(markup, `d="${SUIT_PATHS[suit]}"`);
const indexOf = (card: number, style: FaceStyle) => INDEX.exec(faceMarkup(card, style))?.[1] ?? '';

describe.each(STYLES)('%s faces', (style) => {
  it('tell all 52 cards apart by the index alone', () => {
    expect(new Set(DECK.map((card) => indexOf(card, style))).size).toBe(52);
  });

  it("have one index, with a rank and the card's own suit", () => {
    for (const card of DECK) {
      expect(count(faceMarkup(card, style), 'class="index"')).toBe(1);
      expect(count(indexOf(card, style), '<path')).toBe(2);
      expect(countSigns(indexOf(card, style), suitOf(card))).toBe(1);
    }
  });

  it('hold only groups and paths, with no ids and nothing the CSP forbids', () => {
    for (const card of DECK) {
      const markup = faceMarkup(card, style);
      expect(markup).not.toMatch(/<(?!\/?(svg|g|path)\b)/);
      expect(markup).not.toMatch(/\b(style|id|href)=|url\(|NaN|undefined/);
      expect(count(markup, '<g')).toBe(count(markup, '</g>'));
    }
  });
});

it('lays out as many pips as the rank, besides the two in the corners', () => {
  for (const card of DECK.filter((each) => rankOf(each) <= 10)) {
    expect(countSigns(faceMarkup(card, 'full'), suitOf(card)) - 2).toBe(rankOf(card));
  }
});

it.each(STYLES)('draws three different %s court figures', (style) => {
  const figures = [11, 12, 13].map((rank) => {
    const [figure] = faceMarkup(makeCard(rank, 0), style).split('<g class="index">');
    return figure;
  });
  expect(new Set(figures).size).toBe(3);
});

it('keeps bold faces cheap to paint, since Spider shows 104 of them', () => {
  for (const card of DECK) {
    expect(count(faceMarkup(card, 'bold'), '<path')).toBeLessThanOrEqual(rankOf(card) > 10 ? 8 : 3);
  }
});

it('draws each suit by itself in the current colour', () => {
  for (const suit of SUITS) {
    expect(countSigns(suitMarkup(suit), suit)).toBe(1);
    expect(suitMarkup(suit)).toContain('fill="currentColor"');
  }
});

it('completes shapes by reflection and by turning', () => {
  expect(mirror('M0-5L3 4-2-1')).toBe('M0-5L3 4-2-1M 0 -5L -3 4 2 -1');
  const points = fourfold('M1-5').split('M').slice(1);
  expect(new Set(points).size).toBe(8);
});
