import {
  isSamePlayer,
  type Player,
  type WinReply,
  WinReplySchema,
  type WinRequest,
} from '../protocol/wins.ts';
import { forgetPlayer } from '../storage/player.ts';
import { changeWin, findWin, listWins, saveUnsavedWins, type Win } from '../storage/wins.ts';
import { type Answer, request } from './api.ts';
import { PROMPT_ANSWER_MS, rename, settle } from './settle.ts';
import { refreshTicket } from './tickets.ts';

/** The tag under which Background Sync wakes the service worker. */
export const SYNC_TAG = 'send-wins';

const SENDERS = 4;
/** After this many unanswered sends in a row, the fault is the network's and not one win's. */
const SILENCES_TO_GIVE_UP = 8;
const DEFAULT_RATE_LIMIT_MS = 10_000;

/** Only the send made at the moment of winning has this. */
export interface FirstSend {
  /** The deal's ticket was fresh, so the server's clock should agree. */
  live: boolean;
  /** `performance.now()` at the winning action. */
  wonAtMs: number;
}

function makeRequest(win: Win, live: boolean): WinRequest {
  const { ticket, game, deal, actions, times, wonAt, player, naming } = win;
  return {
    ticket,
    game,
    deal,
    actions,
    times,
    wonAt,
    ...(live ? {} : { offline: true }),
    ...(player ? { player, naming } : {}),
  };
}

/** Sends one win if it is waiting, and records the answer. Null if there was nothing to send. */
export async function sendWin(seed: string, first?: FirstSend): Promise<Answer<WinReply> | null> {
  const sent = await findWin(seed);
  if (sent?.state !== 'waiting') return null;
  const payload = makeRequest(sent, first?.live ?? false);
  const answer = await request('POST', 'wins', WinReplySchema, payload);
  // To a send that is not live, `clock-mismatch` says only "older than its ticket": time cures that.
  const isPrompt = first?.live === true && performance.now() - first.wonAtMs <= PROMPT_ANSWER_MS;
  await changeWin(seed, (win) => settle(win, sent, answer, isPrompt));

  const code = answer.kind === 'error' && answer.code;
  if (code === 'bad-ticket' && first) void refreshTicket();
  if (sent.player && (code === 'bad-name' || code === 'bad-country')) {
    // So that later wins do not wait under a name that the server will not take.
    await forgetPlayer(sent.player).catch(() => {});
    return sendWin(seed);
  }
  return answer;
}

/** Puts `player` on one win, if given, and on every win that has no name. */
export async function nameWins(player: Player, seed?: string): Promise<void> {
  const wants = (win: Win): boolean => {
    if (win.player === null) return win.state !== 'refused';
    // `removed` may mean a banned name, and the win can then stand under another.
    const canRename = win.state !== 'refused' || win.problem === 'removed';
    return canRename && win.seed === seed && !isSamePlayer(win.player, player);
  };
  const { wins } = await listWins();
  await Promise.all(
    wins.filter(wants).map((each) => {
      return changeWin(each.seed, (win) => (wants(win) ? rename(win, player) : win));
    }),
  );
}

export interface SyncOutcome {
  /** Wins that still wait. */
  waiting: number;
  gotTicket: boolean;
  /** How long the server asked to be left alone. */
  retryAfterMs: number;
}

let latestTry = 0;

/**
 * One try at the whole queue, which also refreshes the kept ticket. A new try takes over from
 * the one before, so a network that hangs holds nothing up once it is mended.
 */
export async function syncWins(
  onProgress?: (done: number, total: number) => void,
): Promise<SyncOutcome> {
  const thisTry = ++latestTry;
  const ticket = refreshTicket();
  const waitingWins = async (): Promise<Win[]> =>
    (await listWins()).wins.filter((win) => win.state === 'waiting');
  // Least tried first, so that wins that always fail cannot keep the others from their turn.
  const queue = (await waitingWins()).reverse().sort((a, b) => a.tries - b.tries);
  const total = queue.length;
  let done = 0;
  let silences = 0;
  let retryAfterMs = 0;
  let isLimited = false;

  const sender = async (): Promise<void> => {
    while (thisTry === latestTry && !isLimited && silences < SILENCES_TO_GIVE_UP) {
      const win = queue.shift();
      if (!win) return;
      const answer = await sendWin(win.seed);
      silences = answer?.kind === 'silence' ? silences + 1 : 0;
      if (answer?.kind === 'error') {
        isLimited ||= answer.code === 'rate-limited';
        const fallbackMs = isLimited ? DEFAULT_RATE_LIMIT_MS : 0;
        retryAfterMs = Math.max(retryAfterMs, answer.retryAfterMs || fallbackMs);
      }
      if (answer?.kind !== 'silence') onProgress?.(++done, total);
    }
  };
  await Promise.all(Array.from({ length: SENDERS }, sender));
  await saveUnsavedWins();
  const gotTicket = await ticket;
  return { waiting: (await waitingWins()).length, gotTicket, retryAfterMs };
}
