import type { Card } from '../engine/cards.ts';
import { GAMES, type GameId } from '../engine/games.ts';
import { advance, type Line, openLine } from '../engine/log.ts';
import { type Action, makeAction, type Play, parseAction } from '../engine/notation.ts';
import { FIRST_FOUNDATION, STOCK } from '../engine/piles.ts';
import { cardsIn, sizeOf } from '../engine/position.ts';
import { isRefusal, type Refusal, type Rules } from '../engine/rules.ts';

/** Where a game stands. All of it follows from the log, so a reload loses none of it. */
export interface Progress {
  line: Line;
  /** What Undo took back, the latest last. */
  undone: readonly Play[];
  /** Cards that the player brought back from home, which must not go there by themselves. */
  heldBack: ReadonlySet<Card>;
}

function cardsLeavingHome(before: Line, after: Line): Card[] {
  const cards: Card[] = [];
  for (let pile = FIRST_FOUNDATION; pile < STOCK; pile++) {
    cards.push(...cardsIn(before.position, pile).slice(sizeOf(after.position, pile)));
  }
  return cards;
}

function undoneAfter({ line, undone }: Progress, action: Action): readonly Play[] {
  if (action === 'undo') return [...undone, line.last as Play];
  const redo = undone.at(-1);
  return redo && makeAction(redo) === makeAction(action) ? undone.slice(0, -1) : [];
}

export function progressAfter(rules: Rules, now: Progress, action: Action): Progress | Refusal {
  const line = advance(rules, now.line, action);
  if (isRefusal(line)) return line;
  // Back at the deal, the player starts afresh.
  const heldBack = line.before ? [...now.heldBack, ...cardsLeavingHome(now.line, line)] : [];
  return { line, undone: undoneAfter(now, action), heldBack: new Set(heldBack) };
}

/** Null if the log is not a legal game. */
export function progressOf(game: GameId, seed: string, words: readonly string[]): Progress | null {
  let progress: Progress = { line: openLine(game, seed), undone: [], heldBack: new Set() };
  for (const word of words) {
    const action = parseAction(word);
    const next: Progress | Refusal | null = action && progressAfter(GAMES[game], progress, action);
    if (!next || isRefusal(next)) return null;
    progress = next;
  }
  return progress;
}
