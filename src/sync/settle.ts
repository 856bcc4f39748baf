import { isSamePlayer, type Player, type WinReply } from '../protocol/wins.ts';
import type { Win } from '../storage/wins.ts';
import type { Answer } from './api.ts';

/** A `clock-mismatch` that comes back later than this after the win may be the network's fault. */
export const PROMPT_ANSWER_MS = 3_000;

/**
 * Puts a win back in the queue, to stand under another player. The naming follows the clock, so
 * that it also passes any that storage failed to keep.
 */
export function rename(win: Win, player: Player): Win {
  const naming = Math.max(win.naming + 1, Date.now());
  return { ...win, player, naming, state: 'waiting', problem: null };
}

function acknowledge(win: Win, sent: Win, reply: WinReply): Win {
  if (reply.seed !== sent.seed) return win;
  if (!sent.player) {
    const isAboutName = win.problem === 'bad-name' || win.problem === 'bad-country';
    return { ...win, reply, state: 'needs-name', problem: isAboutName ? win.problem : null };
  }
  // The server holds a later naming that this device has lost, and would refuse this one for ever.
  if (!isSamePlayer(reply.player, sent.player)) return rename(win, sent.player);
  return { ...win, reply, state: 'ranked', problem: null };
}

/**
 * What an answer makes of a win. `win` is the record now, `sent` the record as it was sent, and
 * `isPrompt` whether the answer came within `PROMPT_ANSWER_MS` of the winning action.
 */
export function settle(win: Win, sent: Win, answer: Answer<WinReply>, isPrompt: boolean): Win {
  // The player or another sender got there first, so this answer is about the past.
  if (win.state !== 'waiting' || win.naming !== sent.naming) return win;
  const tried = { ...win, tries: win.tries + 1 };
  if (answer.kind === 'silence') return tried;
  if (answer.kind === 'ok') return acknowledge(tried, sent, answer.body);

  const problem = answer.code;
  switch (problem) {
    case 'rate-limited':
    case 'unavailable':
    case 'not-found':
      return tried;
    case 'bad-ticket':
      return { ...tried, problem };
    case 'bad-name':
    case 'bad-country':
      return sent.player ? { ...tried, player: null, naming: win.naming + 1, problem } : tried;
    case 'clock-mismatch':
      return { ...tried, problem, state: isPrompt ? 'refused' : 'waiting' };
    default:
      return { ...tried, problem, state: 'refused' };
  }
}
