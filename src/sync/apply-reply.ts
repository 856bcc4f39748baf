import { isSamePlayer, type Player, type WinReply } from '../protocol/wins.ts';
import type { Win } from '../storage/wins.ts';
import type { Answer } from './api.ts';
import { resign } from './naming.ts';

/** A `clock-mismatch` that comes back later than this after the win may be the network's fault. */
export const PROMPT_ANSWER_MS = 3_000;

/** Not the server's code: the win has gone back to its old name, since a new one was refused. */
export const NAME_REFUSED = 'name-refused';

function acknowledge(win: Win, sent: Win, reply: WinReply): Win {
  if (reply.seed !== sent.seed) return win;
  // The server holds a later naming that this device has lost, and would ignore this one for ever.
  const sendAgain = (): Win => resign({ ...win, state: 'waiting' }, win.player);
  if (sent.withdrawn && reply.player) return sendAgain();
  if (!sent.player) {
    const isAboutName = win.problem === 'bad-name' || win.problem === 'bad-country';
    return { ...win, reply, state: 'needs-name', problem: isAboutName ? win.problem : null };
  }
  const { id } = sent.player;
  // Its owner has taken their times off, on another device.
  if (id && !reply.player)
    return { ...win, reply, state: 'needs-name', problem: null, player: null, withdrawn: true };
  // An owner's name is whichever stands, so only the id need be echoed.
  const isEchoed =
    reply.player?.id === id && (id !== undefined || isSamePlayer(reply.player, sent.player));
  const problem = win.problem === NAME_REFUSED ? win.problem : null;
  return isEchoed ? { ...win, reply, state: 'ranked', problem } : sendAgain();
}

/** The plain name that a win stood under, if it was sent with another. */
export function formerName({ reply, player }: Win): Player | null {
  if (!reply?.player || reply.player.id || !player) return null;
  // A name that was only held never stood.
  if (reply.held && !reply.shownAs) return null;
  const former = { ...reply.player, name: reply.shownAs ?? reply.player.name };
  return isSamePlayer(former, player) ? null : former;
}

/**
 * What an answer makes of a win. `win` is the record now, `sent` the record as it was sent, and
 * `isPrompt` whether the answer came within `PROMPT_ANSWER_MS` of the winning action.
 */
export function applyReply(win: Win, sent: Win, answer: Answer<WinReply>, isPrompt: boolean): Win {
  // The player or another sender got there first, so this answer is about the past.
  if (win.state !== sent.state || win.naming !== sent.naming) return win;
  const tried = { ...win, tries: win.tries + 1 };
  if (answer.kind === 'silence') return tried;
  if (answer.kind === 'ok') return acknowledge(tried, sent, answer.body);

  const problem = answer.code;
  const waiting: Win = { ...tried, problem, state: 'waiting' };
  switch (problem) {
    case 'rate-limited':
    case 'unavailable':
    case 'not-found':
      return tried;
    case 'bad-ticket':
      return waiting;
    case 'bad-name':
    case 'bad-country':
      return sent.player ? { ...waiting, player: null, naming: win.naming + 1 } : tried;
    case 'removed': {
      // It may mean only that the new name is banned, and the win then stands as it did.
      const former = formerName(sent);
      if (!former) return { ...waiting, state: 'refused' };
      return { ...resign(tried, former), problem: NAME_REFUSED };
    }
    case 'clock-mismatch':
      return isPrompt ? { ...waiting, state: 'refused' } : waiting;
    default:
      return { ...waiting, state: 'refused' };
  }
}
