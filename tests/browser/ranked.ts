// Winning a ranked game, whose seed the page does not give away: FreeCell, from the cards on show.
import { expect } from '@playwright/test';
import { cardName, rankOf } from '../../src/engine/cards.ts';
import { GAMES } from '../../src/engine/games.ts';
import { afterMove, canFinish, legalMoves } from '../../src/engine/moves.ts';
import { makeAction } from '../../src/engine/notation.ts';
import { cardsHome } from '../../src/engine/position.ts';
import { button, clockSeconds, playWords, shown } from './table.ts';

const rules = GAMES.freecell;
const SEARCH_LIMIT = 4_000;

function positionOf(marks) {
  const piles = Array.from({ length: 20 }, () => []);
  for (const [at, name] of Object.entries(marks)) {
    const [column, index] = at.split(':');
    piles[column][index] = rules.deck.find((card) => cardName(card) === name);
  }
  return { piles, down: [], stockSeen: false };
}

function cost({ piles }) {
  const blocks = (card, index, cards) =>
    cards.slice(0, index).some((c) => rankOf(c) < rankOf(card));
  const blocking = piles.slice(0, 8).flatMap((cards) => cards.filter(blocks)).length;
  return 2 * blocking + piles.slice(10, 14).flat().length - 2 * cardsHome({ piles });
}

function search(start) {
  const seen = new Set();
  const open = [{ position: start, words: [], cost: 0 }];
  for (let step = 0; step < SEARCH_LIMIT && open.length > 0; step++) {
    const { position, words } = open.sort((a, b) => b.cost - a.cost).pop();
    if (canFinish(rules, position)) return [...words, 'f'];
    for (const move of legalMoves(rules, position)) {
      const next = afterMove(rules, position, move);
      const key = next.piles.slice(0, 8).map(String).sort().join('|') + cardsHome(next);
      if (seen.has(key)) continue;
      seen.add(key);
      const path = [...words, makeAction(move)];
      open.push({ position: next, words: path, cost: cost(next) + path.length / 2 });
    }
  }
  return null;
}

/** Deals until the search finds a win, and gives its words, which end in Finish. */
export async function findWin(page) {
  for (;;) {
    const marks = await shown(page);
    const words = search(positionOf(marks));
    if (words) return words;
    await button(page, 'new-deal').click();
    await expect.poll(() => shown(page)).not.toEqual(marks);
  }
}

/** Plays up to Finish, and waits until a win would not be faster than a player can move. */
export async function playToFinish(page) {
  const words = await findWin(page);
  await playWords(page, words.slice(0, -1));
  const pacedMoves = words.filter((word) => /^.[0-9a-d]/.test(word)).length;
  await expect.poll(() => clockSeconds(page)).toBeGreaterThanOrEqual(pacedMoves / 10);
  return words;
}

export async function winRanked(page) {
  const words = await playToFinish(page);
  await button(page, 'finish').click();
  return words;
}
