// What the player's actions do to a game.

import { batch } from '@preact/signals';
import { MAX_ACTIONS, MAX_TIME_MS } from '../../engine/limits.ts';
import { type Action, makeAction } from '../../engine/notation.ts';
import { isRefusal, type Refusal } from '../../engine/refusals.ts';
import { safeMove } from '../../engine/safe.ts';
import { hasBalance, vegasScore } from '../../engine/vegas.ts';
import { isTimed } from './deals.ts';
import type { GameInPlay } from './game-in-play.ts';
import { stateAfter } from './game-state.ts';

function apply(game: GameInPlay, action: Action): Refusal | null {
  const { rules } = game;
  const next = stateAfter(rules, game.state.peek(), action);
  if (isRefusal(next)) return next;
  const { words, times } = game.deal.peek();
  const isRanked = game.mode.peek().kind === 'ranked';
  game.state.value = next;
  game.change({
    words: [...words, makeAction(rules, action)],
    // The hour was not up when the action was taken, a moment ago.
    times: [
      ...times,
      isTimed(game.deal.peek()) ? Math.min(game.elapsedMs(), MAX_TIME_MS) : game.elapsedMs(),
    ],
    isBegun: true,
    ...(hasBalance(rules.id) && { score: vegasScore(rules, next.line.position) }),
  });
  if (words.length === MAX_ACTIONS && isRanked) {
    game.change({ mode: { kind: 'practice', reason: 'too-many-actions' } });
  }
  return null;
}

function applySafeMoves(game: GameInPlay): void {
  // With a Redo waiting, a new move would throw it away.
  while (game.state.peek().undone.length === 0) {
    const { line, heldBack } = game.state.peek();
    const move = safeMove(game.rules, line.position, heldBack);
    if (!move || apply(game, move)) return;
  }
}

/** Plays the player's actions in order, then any safe cards. Null unless an action was refused. */
export function act(game: GameInPlay, ...actions: Action[]): Refusal | null {
  return batch(() => {
    game.tick();
    if (!game.takesActions) return null;
    const before = game.deal.peek();
    let refusal: Refusal | null = null;
    for (const action of actions) refusal ??= apply(game, action);
    if (game.sendsSafeCardsHome) applySafeMoves(game);
    if (game.deal.peek() === before) return refusal;
    if (game.rules.isWon(game.position.peek())) game.win();
    else game.save();
    return refusal;
  });
}

/** Sends home the cards that are safe already, if the player wants that. */
export function playSafeCards(game: GameInPlay): void {
  act(game);
}

/** Undoes to the deal. The clock runs on, and each step counts as an undo. */
export function restart(game: GameInPlay): void {
  const undos: Action[] = [];
  for (let line = game.state.peek().line; line.before; line = line.before) undos.push('undo');
  act(game, ...undos);
}

/** Plays on a game whose hour is up. */
export function playOnUntimed(game: GameInPlay): void {
  if (game.status.peek() !== 'time-up' || !game.isOnScreen) return;
  game.change({ mode: { kind: 'untimed' } });
  game.status.value = 'playing';
  game.open();
}

/** The coach sees the hidden cards, so the game can no longer be ranked, or keep a streak. */
export function acceptCoach(game: GameInPlay): void {
  const { help, mode, origin } = game.deal.peek();
  if (help === 'coach') return;
  game.change({
    help: 'coach',
    mode: mode.kind === 'ranked' ? { kind: 'practice', reason: 'coached' } : mode,
    origin: origin.kind === 'daily' ? { ...origin, isForStreak: false } : origin,
  });
  game.save();
}
