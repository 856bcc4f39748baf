import { GAME_IDS, GAMES, type GameId, isGameId } from './games.ts';
import { MAX_ACTIONS, MAX_TIME_MS, MIN_MS_PER_MOVE } from './limits.ts';
import { advance, countActions, openLine } from './log.ts';
import { isWon } from './moves.ts';
import { type Action, isMove, parseAction, splitActions } from './notation.ts';
import { isFoundation } from './piles.ts';
import { isRefusal } from './rules.ts';
import { isSeed } from './seeds.ts';

export { MAX_ACTIONS, MAX_TIME_MS };

export interface Replay {
  game: GameId;
  seed: string;
  /** Joined by single spaces, undone ones included. */
  actions: string;
  /** The game clock at each action, in milliseconds. */
  times: number[];
}

export type VerdictCode =
  'too-large' | 'bad-request' | 'illegal-move' | 'not-won' | 'too-long' | 'too-fast';

type Refused = { ok: false; code: VerdictCode; message: string; at?: number };
export type Verdict = { ok: true; timeMs: number; moves: number; undos: number } | Refused;

interface ParsedReplay {
  game: GameId;
  seed: string;
  words: string[];
  actions: Action[];
  timeMs: number;
}

function refuse(code: VerdictCode, message: string): Refused {
  return { ok: false, code, message };
}

function isClock(times: unknown[]): times is number[] {
  let latest = 0;
  for (const time of times) {
    if (typeof time !== 'number' || !Number.isInteger(time) || time < latest) return false;
    latest = time;
  }
  return true;
}

function parseReplay(value: unknown): ParsedReplay | Refused {
  const bad = (message: string): Refused => refuse('bad-request', message);
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    return bad('A replay is an object with game, seed, actions and times.');
  }
  const { game, seed, actions: text, times } = value as Record<string, unknown>;
  if (typeof text !== 'string') return bad('The actions must be one string.');
  const words = splitActions(text, MAX_ACTIONS + 1);
  if (words.length > MAX_ACTIONS) {
    return refuse('too-large', 'A game may have at most 20,000 actions.');
  }
  if (!isGameId(game)) return bad(`The game must be one of ${GAME_IDS.join(', ')}.`);
  if (typeof seed !== 'string' || !isSeed(game, seed)) {
    return bad('The seed must be 32 lower-case hex digits or, in FreeCell, ms-1 to ms-1000000.');
  }
  const actions = words.map(parseAction);
  if (!actions.every((action) => action !== null)) {
    return bad(`Word ${actions.indexOf(null)} of the actions (from 0) is not an action.`);
  }
  if (!Array.isArray(times) || times.length !== actions.length) {
    return bad('The times must be an array with one entry for each action.');
  }
  if (!isClock(times)) return bad('The times must be whole milliseconds that never decrease.');
  return { game, seed, words, actions, timeMs: times.at(-1) ?? 0 };
}

/** Judges anything that claims to be a replay, in time and memory linear in its actions. */
export function verify(value: unknown): Verdict {
  const replay = parseReplay(value);
  if ('ok' in replay) return replay;
  const { game, seed, words, actions, timeMs } = replay;
  const rules = GAMES[game];

  let line = openLine(game, seed);
  let pacedMoves = 0;
  for (let at = 0; at < actions.length; at++) {
    const action = actions[at] as Action;
    const next = advance(rules, line, action);
    if (isRefusal(next)) {
      const message = `The rules do not allow "${words[at]}", action ${at} (from 0).`;
      return { ...refuse('illegal-move', message), at };
    }
    if (isMove(action) && !isFoundation(action.to)) pacedMoves++;
    line = next;
  }

  if (!isWon(rules, line.position)) return refuse('not-won', 'Not every card is home.');
  if (timeMs > MAX_TIME_MS) return refuse('too-long', 'The game took over 60 minutes.');
  if (timeMs < pacedMoves * MIN_MS_PER_MOVE) {
    return refuse('too-fast', 'The moves came faster than a player can make them.');
  }
  return { ok: true, timeMs, ...countActions(words) };
}
