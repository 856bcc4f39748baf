// What the player's actions do to a game.

import { batch } from '@preact/signals';
import { MAX_ACTIONS, MAX_TIME_MS } from '../../engine/limits.ts';
import { type Action, makeAction } from '../../engine/notation.ts';
import { isRefusal, type Refusal } from '../../engine/refusals.ts';
import { safeMove } from '../../engine/safe.ts';
import type { PracticeReason } from '../../storage/saved-game.ts';
import type { Game } from './game.ts';
import { stateAfter } from './game-state.ts';

function apply(game: Game, action: Action): Refusal | null {
  const { rules } = game;
  const next = stateAfter(rules, game.state.peek(), action);
  if (isRefusal(next)) return next;
  const { words, times } = game.saved.peek();
  const isRanked = !game.practice.peek();
  game.state.value = next;
  game.change({
    words: [...words, makeAction(rules, action)],
    // The hour was not up when the action was taken, a moment ago.
    times: [...times, isRanked ? Math.min(game.elapsedMs(), MAX_TIME_MS) : game.elapsedMs()],
    won: rules.isWon(next.line.position),
  });
  if (words.length === MAX_ACTIONS && isRanked) game.change({ standing: 'too-many-actions' });
  return null;
}

function applySafeMoves(game: Game): void {
  // With a Redo waiting, a new move would throw it away.
  while (game.state.peek().undone.length === 0) {
    const { line, heldBack } = game.state.peek();
    const move = safeMove(game.rules, line.position, heldBack);
    if (!move || apply(game, move)) return;
  }
}

/** Plays the player's actions in order, then any safe cards. Null unless an action was refused. */
export function act(game: Game, ...actions: Action[]): Refusal | null {
  return batch(() => {
    game.tick();
    if (game.status.peek() !== 'playing') return null;
    const before = game.saved.peek();
    const practiceBefore = game.practice.peek();
    let refusal: Refusal | null = null;
    for (const action of actions) refusal ??= apply(game, action);
    if (game.sendsSafeCardsHome) applySafeMoves(game);
    if (game.saved.peek() === before) return refusal;
    if (game.saved.peek().won) game.win();
    else game.save(game.practice.peek() === practiceBefore ? 'move' : 'all');
    return refusal;
  });
}

/** Sends home the cards that are safe already, if the player wants that. */
export function playSafeCards(game: Game): void {
  act(game);
}

/** Undoes to the deal. The clock runs on, and each step counts as an undo. */
export function restart(game: Game): void {
  const undos: Action[] = [];
  for (let line = game.state.peek().line; line.before; line = line.before) undos.push('undo');
  act(game, ...undos);
}

/** Gives up the game's place on the tables. */
export function becomePractice(game: Game, reason: PracticeReason): void {
  game.change({ standing: reason });
  if (reason === 'untimed' && game.status.peek() === 'time-up') game.status.value = 'playing';
  game.save();
}

/** The coach sees the hidden cards, so the game can no longer be ranked. */
export function acceptCoach(game: Game): void {
  if (game.saved.peek().coached) return;
  game.change({ coached: true });
  becomePractice(game, game.practice.peek() ?? 'coached');
}
