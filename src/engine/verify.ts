import { rulesOf } from './compile.ts';
import { type GameId, isGameId } from './games.ts';
import { MAX_ACTIONS, MAX_TIME_MS, MIN_MS_PER_MOVE } from './limits.ts';
import { advance, openLine } from './log.ts';
import { isPaced, isWon } from './moves.ts';
import { type Action, isCardPlay, parseAction } from './notation.ts';
import { isRefusal } from './refusals.ts';
import {
  describeBadActions,
  describeBadGame,
  describeBadSeed,
  describeBadTime,
  describeBadWord,
  describeTimesCount,
} from './replay-faults.ts';
import { mapActions, splitActions } from './replay-words.ts';
import type { Rules } from './rules.ts';
import { isSeed } from './seeds.ts';

export interface Replay {
  game: GameId;
  seed: string;
  /** Joined by single spaces, undone ones included. */
  actions: string;
  /** The game clock at each action, in milliseconds. */
  times: number[];
}

type VerdictCode =
  'too-large' | 'bad-request' | 'illegal-move' | 'not-won' | 'too-long' | 'too-fast';

type Refused = { ok: false; code: VerdictCode; message: string; at?: number };
export type Verdict = { ok: true; timeMs: number; moves: number; undos: number } | Refused;

interface ParsedReplay {
  rules: Rules;
  seed: string;
  text: string;
  actions: Action[];
  timeMs: number;
}

function refuse(code: VerdictCode, message: string): Refused {
  return { ok: false, code, message };
}

/** The index of the first time that no clock could give, or -1. */
function findBadTime(times: unknown[]): number {
  let latest = 0;
  for (let at = 0; at < times.length; at++) {
    const time = times[at];
    if (typeof time !== 'number' || !Number.isInteger(time) || time < latest) return at;
    latest = time;
  }
  return -1;
}

function refuseTooLarge(): Refused {
  return refuse('too-large', 'A game may have at most 20,000 actions.');
}

/** The `too-large` verdict, which needs no game and comes before any other. Null if it does not apply. */
export function checkSize(actions: unknown): Refused | null {
  if (typeof actions !== 'string') return null;
  return splitActions(actions, MAX_ACTIONS + 1).length > MAX_ACTIONS ? refuseTooLarge() : null;
}

function parseReplay(value: unknown): ParsedReplay | Refused {
  const bad = (message: string): Refused => refuse('bad-request', message);
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    return bad('A replay is an object with game, seed, actions and times.');
  }
  const { game, seed, actions: text, times } = value as Record<string, unknown>;
  if (typeof text !== 'string') return bad(describeBadActions(text));
  if (!isGameId(game)) return checkSize(text) ?? bad(describeBadGame(game));
  const rules = rulesOf(game);
  const actions = mapActions(text, (word) => parseAction(rules, word), MAX_ACTIONS + 1);
  if (actions.length > MAX_ACTIONS) return refuseTooLarge();
  if (typeof seed !== 'string' || !isSeed(game, seed)) return bad(describeBadSeed(seed));
  if (actions.includes(null)) return bad(describeBadWord(text, actions.indexOf(null)));
  if (!Array.isArray(times) || times.length !== actions.length) {
    return bad(describeTimesCount(times, actions.length));
  }
  const badTime = findBadTime(times);
  if (badTime >= 0) return bad(describeBadTime(times, badTime));
  return { rules, seed, text, actions: actions as Action[], timeMs: times.at(-1) ?? 0 };
}

/** 1 for each play that a later undo takes back. */
function markUndone(actions: Action[]): Uint8Array {
  const marks = new Uint8Array(actions.length);
  let unmatched = 0;
  for (let at = actions.length - 1; at >= 0; at--) {
    if (actions[at] === 'undo') unmatched++;
    else if (unmatched > 0) {
      marks[at] = 1;
      unmatched--;
    }
  }
  return marks;
}

function judge({ rules, seed, text, actions, timeMs }: ParsedReplay): Verdict {
  const isUndone = markUndone(actions);
  let line = openLine(rules, seed);
  let pacedMoves = 0;
  let undos = 0;
  for (let at = 0; at < actions.length; at++) {
    const action = actions[at] as Action;
    const next = advance(rules, line, action);
    if (isRefusal(next)) {
      const word = splitActions(text, at + 1)[at];
      const message = `The rules do not allow "${word}", action ${at} (from 0).`;
      return { ...refuse('illegal-move', message), at };
    }
    if (isCardPlay(action) && isPaced(rules, action)) pacedMoves++;
    if (action === 'undo') undos++;
    // No undo reaches behind a play that stands, and keeping every position costs more than making it.
    const stands = action !== 'undo' && !isUndone[at];
    line = stands ? { position: next.position, last: null, before: null } : next;
  }

  if (!isWon(rules, line.position)) {
    const hasHome = rules.foundations.length > 0;
    return refuse('not-won', hasHome ? 'Not every card is home.' : 'Not every card is cleared.');
  }
  if (timeMs > MAX_TIME_MS) return refuse('too-long', 'The game took over 60 minutes.');
  if (timeMs < pacedMoves * MIN_MS_PER_MOVE) {
    return refuse('too-fast', 'The moves came faster than a player can make them.');
  }
  return { ok: true, timeMs, moves: actions.length - undos, undos };
}

/** Judges anything that claims to be a replay, in time and memory linear in its actions. */
export function verify(value: unknown): Verdict {
  const replay = parseReplay(value);
  return 'ok' in replay ? replay : judge(replay);
}
