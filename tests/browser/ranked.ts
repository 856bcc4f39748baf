// Winning a ranked game, whose seed the page does not give away: FreeCell, from the cards on show.
import { expect } from '@playwright/test';
import { cardName } from '../../src/engine/cards.ts';
import { makeAction } from '../../src/engine/notation.ts';
import { shorten } from '../../src/solver/shorten.ts';
import { solve } from '../../src/solver/solve.ts';
import { GAMES } from '../games.ts';
import { button, clockSeconds, openGame, playWords, shown, wonCard } from './board.ts';
import { nearlyWon, store } from './stored.ts';

const rules = GAMES.freecell;

function positionOf(marks) {
  const piles = Array.from(rules.specs, () => []);
  for (const [at, name] of Object.entries(marks)) {
    const [column, index] = at.split(':');
    piles[column][index] = rules.deck.find((card) => cardName(card) === name);
  }
  return { piles, down: Array(8).fill(0), turnOvers: 0 };
}

function search(start) {
  const { plays } = solve(rules, start, { nodes: 1_000_000 });
  const words = plays && shorten(rules, start, plays).map((play) => makeAction(rules, play));
  return words?.at(-1) === 'f' ? words : null;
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

/** The short way, from a saved game of Klondike, to a win that is verified and has no name. */
export async function winUnnamed(page, server) {
  await store(page, (await nearlyWon(server)).record);
  await openGame(page, '/play/klondike');
  await button(page, 'finish').click();
  await expect(wonCard(page)).toContainText('Needs a name');
}
