import type { Card } from '../../engine/cards.ts';
import { cardsLeavingHome } from '../../engine/home.ts';
import { advance, type Line, openLine } from '../../engine/log.ts';
import { type Action, makeAction, type Play, parseAction } from '../../engine/notation.ts';
import { isRefusal, type Refusal } from '../../engine/refusals.ts';
import type { Rules } from '../../engine/rules.ts';

/** Where a game stands. All of it follows from the log, so a reload loses none of it. */
export interface GameState {
  line: Line;
  /** What Undo took back, the latest last. */
  undone: readonly Play[];
  /** Cards that the player brought back from home, which must not go there by themselves. */
  heldBack: ReadonlySet<Card>;
}

function undoneAfter(rules: Rules, { line, undone }: GameState, action: Action): readonly Play[] {
  if (action === 'undo') return [...undone, line.last as Play];
  const redo = undone.at(-1);
  return redo && makeAction(rules, redo) === makeAction(rules, action) ? undone.slice(0, -1) : [];
}

export function stateAfter(rules: Rules, now: GameState, action: Action): GameState | Refusal {
  const line = advance(rules, now.line, action);
  if (isRefusal(line)) return line;
  const leaving = cardsLeavingHome(rules, now.line.position, line.position);
  // Back at the deal, the player starts afresh.
  const heldBack = new Set(line.before ? [...now.heldBack, ...leaving] : []);
  return { line, undone: undoneAfter(rules, now, action), heldBack };
}

/** Null if the log is not a legal game. */
export function stateOf(rules: Rules, seed: string, words: readonly string[]): GameState | null {
  let state: GameState = { line: openLine(rules, seed), undone: [], heldBack: new Set() };
  for (const word of words) {
    const action = parseAction(rules, word);
    const next: GameState | Refusal | null = action && stateAfter(rules, state, action);
    if (!next || isRefusal(next)) return null;
    state = next;
  }
  return state;
}
