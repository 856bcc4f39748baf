// What every registered game must do, checked on its known wins and on games played at random.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playOnto, routeOf, tap } from '../../src/engine/controls.ts';
import { followLog } from '../../src/engine/follow-log.ts';
import { emblemOf, GAME_IDS } from '../../src/engine/games.ts';
import { advance } from '../../src/engine/log.ts';
import { isWon, legalCardPlays, legalMoves, play } from '../../src/engine/moves.ts';
import { makeAction, parseAction } from '../../src/engine/notation.ts';
import { isDropTarget } from '../../src/engine/pile-specs.ts';
import { cardsIn, downIn, topOf } from '../../src/engine/position.ts';
import { isRefusal } from '../../src/engine/refusals.ts';
import { canFinish, changedPiles, viewPile, viewStock } from '../../src/engine/views.ts';
import { isStuck } from '../../src/search/stuck.ts';
import { packLog, unpackLog } from '../../worker/database/packing.ts';
import { GAMES } from '../games.ts';
import { replays } from '../vectors.ts';
import { randomGamesOf, SEEDED } from './positions.ts';

const RANDOM_GAMES = 8;

const byNumber = (a, b) => a - b;

describe.each(GAME_IDS)('%s', (game) => {
  const rules = GAMES[game];
  const wins = replays.filter((replay) => replay.game === game && replay.expect.ok);
  const wonGames = wins.map(({ seed, actions }) => followLog(rules, seed, actions.split(' ')));
  const randomGames = fc
    .sample(randomGamesOf(game), { ...SEEDED, numRuns: RANDOM_GAMES })
    .map(({ lines }) => lines);
  const lines = [wonGames[0] ?? [], ...randomGames].flat();
  const unwon = lines.filter((line, index) => index % 5 === 0 && !isWon(rules, line.position));

  test('is registered under its id, with a known win', () => {
    expect(rules.id).toBe(game);
    expect(rules.deck).toEqual(expect.arrayContaining(emblemOf(game)));
    expect(wins.length).toBeGreaterThan(0);
  });

  test('keeps every card in exactly one pile', () => {
    const deck = rules.deck.toSorted(byNumber).join();
    for (const { position } of lines) {
      expect(position.piles.flat().sort(byNumber).join()).toBe(deck);
    }
  });

  test('leaves a position as it was, so that Undo restores it', () => {
    for (const line of unwon) {
      const before = structuredClone(line.position);
      for (const action of ['stock', ...legalCardPlays(rules, line.position)]) {
        const next = advance(rules, line, action);
        if (isRefusal(next) || isWon(rules, next.position)) continue;
        expect(advance(rules, next, 'undo')).toBe(line);
      }
      expect(line.position).toEqual(before);
    }
  });

  test('shares the piles that a play leaves alone, and names all that look different', () => {
    for (const { position, before } of unwon.filter((line) => line.before)) {
      const changed = changedPiles(rules, before.position, position);
      for (const pile of rules.piles) {
        const contents = (each) => `${downIn(each, pile)} ${cardsIn(each, pile)}`;
        const isShared = cardsIn(position, pile) === cardsIn(before.position, pile);
        expect(isShared).toBe(contents(position) === contents(before.position));
        if (changed.includes(pile)) continue;
        expect(viewPile(rules, position, pile)).toEqual(viewPile(rules, before.position, pile));
      }
    }
  });

  test('reads back the word of each legal play, and sends its cards along their route', () => {
    for (const { position } of unwon) {
      for (const action of legalCardPlays(rules, position)) {
        const read = parseAction(rules, makeAction(rules, action));
        const after = play(rules, position, read);
        expect(after.piles.join('|')).toBe(play(rules, position, action).piles.join('|'));
        const { sources, to } = routeOf(rules, position, read);
        // A Spider run may go on home.
        const landed = [to, ...rules.foundations].flatMap((pile) => cardsIn(after, pile));
        for (const { from, count } of sources) {
          expect(landed).toContain(topOf(position, from, count));
        }
      }
    }
  });

  test('lets every legal move be dragged, and makes only legal ones of a tap', () => {
    for (const { position } of unwon) {
      for (const move of legalMoves(rules, position)) {
        expect(isDropTarget(rules, move.to)).toBe(true);
        expect(playOnto(rules, position, move, move.to)).toEqual(rules.playOf(position, move));
        const tapped = tap(rules, position, move);
        if (tapped.kind === 'pick') expect(tapped.partners).toContain(move.to);
        if (tapped.kind === 'play')
          expect(isRefusal(play(rules, position, tapped.play))).toBe(false);
      }
    }
  });

  test('says truly whether the stock would turn over', () => {
    for (const { position } of lines) {
      const turnsOver = play(rules, position, 'stock').turnOvers > position.turnOvers;
      expect(viewStock(rules, position)?.turnsOver ?? false).toBe(turnsOver);
    }
  });

  test('offers Finish only where it wins, along the known wins and one move aside', () => {
    const offered = wonGames
      .flatMap((won) => won.slice(-45))
      .flatMap(({ position }) => [
        position,
        ...legalCardPlays(rules, position).map((action) => play(rules, position, action)),
      ])
      .filter((position) => canFinish(rules, position));
    for (const each of offered) expect(isWon(rules, play(rules, each, 'finish'))).toBe(true);
    expect(offered.length > 0).toBe(wins.some(({ actions }) => actions.endsWith('f')));
  });

  test('has a progress of 0 at the deal, and of 1 only at the win', () => {
    expect(rules.progress(lines[0].position)).toBe(0);
    for (const { position } of lines) {
      const progress = rules.progress(position);
      expect(progress >= 0 && progress <= 1).toBe(true);
      expect(progress === 1).toBe(isWon(rules, position));
    }
  });

  test('calls no position of a known win stuck', () => {
    for (const { position } of wonGames[0]) expect(isStuck(rules, position)).toBe(false);
  });

  test('has logs that unpack to what was packed', async () => {
    const randomLogs = randomGames.map((played) => {
      const words = played.flatMap(({ last }) => (last ? [makeAction(rules, last)] : []));
      return { actions: words.join(' '), times: words.map((_, index) => index ** 3) };
    });
    for (const { actions, times } of [...wins, ...randomLogs]) {
      expect(await unpackLog(await packLog({ actions, times }))).toEqual({ actions, times });
    }
  });
});
