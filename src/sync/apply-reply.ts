import { isSamePlayer, type Player, type WinReply } from '../protocol/wins.ts';
import type { Win } from '../storage/wins.ts';
import { type Answer, isPutOffForToday } from './api.ts';
import { resign } from './naming.ts';

/** A `clock-mismatch` that comes back later than this after the win may be the network's fault. */
export const PROMPT_ANSWER_MS = 3_000;

/** Not the server's code: the win has gone back to its old name, since a new one was refused. */
export const NAME_REFUSED = 'name-refused';

/** The win as the server has it, after a change that was made on another device. */
function adopt(win: Win, reply: WinReply, naming: number): Win {
  const settled = { ...win, reply, naming, problem: null, withdrawn: !reply.player };
  if (!reply.player) return { ...settled, state: 'needs-name', player: null };
  const { id, name, country } = reply.player;
  const owner = id && id === win.player?.id ? win.player : null;
  return { ...settled, state: 'ranked', player: { ...owner, name, country } };
}

function acknowledge(win: Win, sent: Win, reply: WinReply): Win {
  if (reply.seed !== sent.seed) return win;
  const standing = Math.max(reply.naming ?? 0, sent.naming);
  // A change that the player made here goes again, after the naming that stands.
  const sendAgain = (): Win => resign({ ...win, state: 'waiting', naming: standing }, win.player);
  if (standing > sent.naming && (sent.player || sent.withdrawn)) {
    return sent.state === 'waiting' && sent.naming > 0 ? sendAgain() : adopt(win, reply, standing);
  }
  if (sent.withdrawn && reply.player) return sendAgain();
  if (!sent.player) {
    const isAboutName = win.problem === 'bad-name' || win.problem === 'bad-country';
    return { ...win, reply, state: 'needs-name', problem: isAboutName ? win.problem : null };
  }
  const { id } = sent.player;
  // Its owner has taken their times off, on another device.
  if (id && !reply.player) return adopt(win, reply, standing);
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
      return win.state === 'waiting' && isPutOffForToday(answer) ? waiting : tried;
    case 'unavailable':
    case 'not-found':
      return tried;
    case 'bad-ticket':
      return waiting;
    case 'bad-name':
    case 'bad-country':
      return sent.player ? { ...waiting, player: null, naming: win.naming + 1 } : tried;
    case 'removed': {
      // A removed win has taken the name all the same. If the name is banned, it stands as it did.
      const former = answer.subject === 'name' && formerName(sent);
      if (!former) return { ...waiting, state: 'refused' };
      return { ...resign(tried, former), problem: NAME_REFUSED };
    }
    case 'clock-mismatch':
      return isPrompt ? { ...waiting, state: 'refused' } : waiting;
    default:
      return { ...waiting, state: 'refused' };
  }
}
