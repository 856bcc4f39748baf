import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { makeCard, rankOf, suitOf } from '../../src/engine/cards.ts';
import { CHOICES } from '../../src/play/preferences/settings.ts';
import { court } from '../../src/ui/art/courts/court.ts';
import { FACES, type FaceStyle, faceMarkup } from '../../src/ui/art/face.ts';
import { illustrate } from '../../src/ui/art/illustrations.ts';
import { fourfold } from '../../src/ui/art/ornament.ts';
import { mirror } from '../../src/ui/art/path.ts';
import { facePicture } from '../../src/ui/art/picture.ts';
import { SUIT_PATHS, suitMarkup } from '../../src/ui/art/suits.ts';

const STYLES = Object.keys(FACES);
const SUITS = [0, 1, 2, 3];
const DECK = Array.from({ length: 52 }, (_, card) => card);

const readArt = (file: string) => readFileSync(`src/ui/art/${file}`, 'utf8');
const count = (markup: string, part: string) => markup.split(part).length - 1;
const countSigns = (markup: string, suit: number) => count(markup, `d="${SUIT_PATHS[suit]}"`);
const face = (card: number, style: FaceStyle) => faceMarkup(card, style, 'black', illustrate);

describe.each(STYLES)('%s faces', (style) => {
  it('tell all 52 cards apart in one ink, each by its own suit', () => {
    expect(new Set(DECK.map((card) => face(card, style))).size).toBe(52);
    for (const card of DECK) expect(countSigns(face(card, style), suitOf(card))).toBeGreaterThan(0);
  });

  it('have their index in its final place before the illustrations come', () => {
    for (const card of DECK) {
      const index = faceMarkup(card, style, 'black', () => '').split(
        /<svg.*?>(?:<g[^>]*><\/g>)?/,
      )[1];
      expect(index).toContain('<path');
      expect(faceMarkup(card, style, 'black').endsWith(index)).toBe(true);
      expect(face(card, style).endsWith(index)).toBe(true);
    }
  });

  it('are well formed, and hold only groups and paths', () => {
    for (const card of DECK) {
      const markup = face(card, style);
      expect(markup).not.toMatch(/<(?!\/?(svg|g|path)\b)/);
      expect(markup).not.toMatch(/\b(style|id|href)=|url\(|NaN|undefined/);
      expect(count(markup, '<g')).toBe(count(markup, '</g>'));
    }
  });
});

it('lays out as many pips as the rank, besides the two in the corners', () => {
  for (const card of DECK.filter((each) => rankOf(each) <= 10)) {
    expect(countSigns(face(card, 'full'), suitOf(card)) - 2).toBe(rankOf(card));
  }
});

it('draws twelve courts, of which no two share half their shapes', () => {
  const figures = [11, 12, 13].flatMap((rank) =>
    SUITS.map((suit) => new Set(court(rank, suit, 'full').match(/ d="[^"]+"/g))),
  );
  for (const figure of figures) {
    const alike = figures.filter(
      (other) => [...figure].filter((shape) => other.has(shape)).length > figure.size / 2,
    );
    expect(alike).toEqual([figure]);
  }
});

it('has a pattern of its own for every back', () => {
  const css = readArt('backs.css');
  const files = CHOICES.back.map(
    (back) => new RegExp(`"${back}"\\][^}]*url\\("(.*?svg)`).exec(css)[1],
  );
  expect(new Set(files.map(readArt)).size).toBe(CHOICES.back.length);
});

it.each(CHOICES.table.slice(1))(
  'keeps text at AA on the lightest spot of the %s table',
  async (table) => {
    const rule = readArt('tables.css').split(`[data-table="${table}"] {`)[1].split('}')[0];
    const [, file, background] = /--table: (?:url\("(.*?svg).*?)?(#\w+);/.exec(rule);
    const flat = (colour) =>
      sharp({ create: { width: 1, height: 1, channels: 3, background: colour } });
    const lightest = async (image) => {
      const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
      const linear = (at) => ((data[at] / 255 + 0.055) / 1.055) ** 2.4;
      let most = 0;
      for (let at = 0; at < data.length; at += info.channels)
        most = Math.max(
          most,
          0.2126 * linear(at) + 0.7152 * linear(at + 1) + 0.0722 * linear(at + 2),
        );
      return most;
    };
    const cloth = await lightest(
      file ? sharp(Buffer.from(readArt(file))).flatten({ background }) : flat(background),
    );
    const gold = /--gold: (#\w+)/.exec(readArt('../styles/base.css'))[1];
    for (const ink of [gold, /--on-felt-soft: (#\w+)/.exec(rule)[1]])
      expect(((await lightest(flat(ink))) + 0.05) / (cloth + 0.05)).toBeGreaterThan(4.5);
  },
);

it('has four inks in a warm and a cool pair, or else two', () => {
  const inks = (fourColours: boolean) =>
    SUITS.map((suit) => {
      const picture = decodeURIComponent(facePicture(makeCard(5, suit), 'bold', { fourColours }));
      return /color="#(\w+)"/.exec(picture)?.[1] ?? '';
    });
  const isWarm = (ink: string) => ink.slice(0, 2) > ink.slice(4);
  expect([new Set(inks(false)).size, new Set(inks(true)).size]).toEqual([2, 4]);
  expect(inks(true).map(isWarm)).toEqual([false, true, true, false]);
});

it('keeps small faces cheap to paint, since Spider shows 104 of them', () => {
  for (const card of DECK) {
    const picture = decodeURIComponent(facePicture(card, 'bold', { illustrate, isSmall: true }));
    expect(count(picture, '<path')).toBeLessThanOrEqual(rankOf(card) > 10 ? 42 : 3);
    expect(picture).not.toMatch(/dasharray|<g stroke=/);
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
