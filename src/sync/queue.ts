import { isSamePlayer, type WinReply, WinReplySchema, type WinRequest } from '../protocol/wins.ts';
import type { Signer } from '../storage/player.ts';
import { WinIndex } from '../storage/win-index.ts';
import { idOf, type Win } from '../storage/wins.ts';
import { type Answer, type Failure, failureOf } from './api.ts';
import { applyReply, formerName, PROMPT_ANSWER_MS } from './apply-reply.ts';
import { Audit } from './audit.ts';
import type { Connection } from './connect.ts';
import { isUnder, type NameChange, rename, takesName, withdraw } from './naming.ts';
import { Owners } from './owners.ts';

/** The tag under which Background Sync wakes the service worker. */
export const SYNC_TAG = 'send-wins';

/**
 * How many wins a try sends at a time, and after how many failures in a row each sender gives up,
 * since the fault is then the server's or the network's, and not one win's.
 */
const FULL = { senders: 4, patience: 2 };
const BRIEF = { senders: 2, patience: 1 };
/** The most that a try costs when nothing gets through, with its ticket. */
export const FULL_TRY_REQUESTS = FULL.senders * FULL.patience + 1;
export const BRIEF_TRY_REQUESTS = BRIEF.senders * BRIEF.patience + 1;
const DEFAULT_RATE_LIMIT_MS = 10_000;

/** Only the send made at the moment of winning has this. */
export interface FirstSend {
  /** The deal's ticket was fresh, so the server's clock should agree. */
  live: boolean;
  /** `performance.now()` at the winning action. */
  wonAtMs: number;
}

export interface SyncOptions {
  /** The ids of wins to send again too, though the server has answered them. */
  again?: ReadonlySet<string>;
  /** Whether to find out first if the server has lost anything. */
  audits?: boolean;
  /** For a try that nobody asked for: it goes on only while wins get through. */
  isBrief?: boolean;
  onProgress?(done: number, total: number): void;
}

export interface SyncOutcome {
  /** Wins, and changes of a player, that still wait. */
  waiting: number;
  /** How many no longer wait, and how many requests were made besides theirs. */
  settled: number;
  wasted: number;
  /** Why a request went without a verdict, if one did. */
  failure: Failure | null;
  /** How long the server asked to be left alone. */
  retryAfterMs: number;
}

function makeRequest(win: Win, live: boolean): WinRequest {
  const { ticket, game, deal, actions, times, wonAt, player, naming, withdrawn, reply } = win;
  return {
    ticket,
    game,
    deal,
    actions,
    times,
    wonAt,
    receipt: reply?.receipt,
    ...(live ? {} : { offline: true }),
    ...(player && {
      player: { name: player.name, country: player.country, key: player.key },
      naming,
    }),
    ...(withdrawn && !player && { withdraw: true, naming }),
  };
}

function isDue(win: Win, again?: ReadonlySet<string>): boolean {
  const { state, withdrawn, reply } = win;
  // An older tab sends a withdrawal as an unnamed win, which leaves the name on.
  if (state === 'needs-name') return withdrawn === true && reply?.player !== undefined;
  return state === 'waiting' || again?.has(idOf(win)) === true;
}

/** Whether the server counts sending it against a daily allowance, and so may put it off. */
function isRenaming({ reply, player }: Win): boolean {
  return !!reply?.player && !!player;
}

function failureOfSend(answer: Answer<unknown> | null): Failure | null {
  if (!answer || answer.kind === 'ok') return null;
  const isVerdict =
    answer.kind === 'error' && !['unavailable', 'rate-limited'].includes(answer.code);
  return isVerdict ? null : failureOf(answer);
}

/** How long an answer asks to be left alone. */
export function restAfter(answer: Answer<unknown> | null): number {
  if (!answer || answer.kind === 'ok') return 0;
  return answer.retryAfterMs || (isRateLimit(answer) ? DEFAULT_RATE_LIMIT_MS : 0);
}

function isRateLimit(answer: Answer<unknown> | null): boolean {
  return answer?.kind === 'error' && answer.code === 'rate-limited';
}

/** Sends wins to the server, and records its answers. */
export class WinQueue {
  readonly owners: Owners;
  readonly index: WinIndex;
  private readonly audit: Audit;
  private latestTry = 0;

  constructor(private readonly needs: Connection) {
    this.owners = new Owners(needs);
    this.audit = new Audit(needs, this.owners);
    this.index = new WinIndex(needs.database, needs.winStore);
  }

  /** Sends one win if it is due. Null if there was nothing to send. */
  async send(
    id: string,
    { first, again }: { first?: FirstSend } & SyncOptions = {},
  ): Promise<Answer<WinReply> | null> {
    const { api, tickets, winStore, playerStore } = this.needs;
    const sent = await winStore.find(id);
    if (!sent || !isDue(sent, again)) return null;
    const payload = makeRequest(sent, first?.live ?? false);
    const path = sent.daily ? `daily/${sent.game}/${sent.daily.date}` : 'wins';
    const answer = await api.request('POST', path, WinReplySchema, payload);
    // To a send that is not live, `clock-mismatch` says only "older than its ticket": time cures that.
    const isPrompt = first?.live === true && performance.now() - first.wonAtMs <= PROMPT_ANSWER_MS;
    if (answer.kind === 'ok' && answer.body.seed === sent.seed)
      await this.audit.note(sent, answer.body);
    await winStore.change(id, (win) => applyReply(win, sent, answer, isPrompt));

    const code = answer.kind === 'error' && answer.code;
    if (code === 'bad-ticket' && first) void tickets.refresh();
    if (sent.player && (code === 'bad-name' || code === 'bad-country')) {
      // So that later wins do not wait under a name that the server will not take.
      await playerStore.forget(sent.player).catch(() => {});
      return this.send(id);
    }
    const former = answer.kind === 'error' && answer.subject === 'name' && formerName(sent);
    if (former) {
      const resent = await this.send(id);
      const goBack = (now: Signer) => (isSamePlayer(now, sent.player) ? former : null);
      await playerStore.change(goBack).catch(() => {});
      return resent;
    }
    if (
      answer.kind === 'ok' &&
      sent.player?.key &&
      !isSamePlayer(answer.body.player, sent.player)
    ) {
      await this.owners.lookUp(sent.player.key);
    }
    return answer;
  }

  /** Puts a player on the wins that the change covers. */
  name(change: NameChange): Promise<void> {
    return this.changeWins(
      (win) => takesName(win, change),
      (win) => rename(win, change.player),
    );
  }

  /** Takes a player's wins off the tables and, if they own their rows, erases them. */
  async takeOff(signer: Signer): Promise<void> {
    if (signer.key) await this.owners.request(signer.key, null);
    await this.changeWins((win) => isUnder(win, signer), withdraw);
  }

  /**
   * One try at the whole queue, which also refreshes the kept ticket. A new try takes over from
   * the one before, so a network that hangs holds nothing up once it is mended.
   */
  async sync({ again, audits, isBrief, onProgress }: SyncOptions = {}): Promise<SyncOutcome> {
    const { tickets, winStore } = this.needs;
    const thisTry = ++this.latestTry;
    const ticket = tickets.refresh();
    const audited = audits ? await this.audit.run() : null;
    // They go before the wins, so that a win is not judged under a name that has just been withdrawn.
    const changes = await this.owners.sendWaiting(isBrief ? thisTry : undefined);
    const due = (await this.index.backlog()).pending.filter((win) => isDue(win, again));
    // Renames last and then least tried first, so that what always fails cannot hold up the rest.
    const queue = [...due]
      .reverse()
      .sort((a, b) => Number(isRenaming(a)) - Number(isRenaming(b)) || a.tries - b.tries);
    const answers: (Answer<unknown> | null)[] = [...changes];
    if (failureOfSend(audited)) answers.push(audited);
    const { senders, patience } = isBrief ? BRIEF : FULL;
    let done = 0;
    let isLimited = false;

    const sender = async (): Promise<void> => {
      for (let misses = 0; misses < patience && thisTry === this.latestTry && !isLimited; ) {
        const win = queue.shift();
        if (!win) return;
        const answer = await this.send(idOf(win), { again });
        answers.push(answer);
        isLimited ||= isRateLimit(answer);
        const hasFailed = failureOfSend(answer) !== null;
        misses = hasFailed || (isBrief && answer?.kind === 'error') ? misses + 1 : 0;
        if (!hasFailed) onProgress?.(++done, due.length);
      }
    };
    // A request that has failed already has had one sender's turn.
    const length = answers.some(failureOfSend) ? senders - 1 : senders;
    await Promise.all(Array.from({ length }, sender));
    await winStore.saveUnsaved();
    const ticketAnswer = await ticket;

    const [{ pending }, keys] = await Promise.all([this.index.backlog(), this.owners.list()]);
    const left = new Set(pending.filter((win) => isDue(win)).map(idOf));
    const settled = due.filter((win) => isDue(win) && !left.has(idOf(win))).length;
    const noTicket = ticketAnswer.kind === 'ok' ? null : failureOf(ticketAnswer);
    return {
      waiting: left.size + keys.filter((each) => each.isWaiting).length,
      settled,
      wasted: Math.max(0, answers.length - settled) + 1,
      failure: answers.length > 0 ? (answers.map(failureOfSend).find(Boolean) ?? null) : noTicket,
      retryAfterMs: [...answers, ticketAnswer].reduce(
        (ms, each) => Math.max(ms, restAfter(each)),
        0,
      ),
    };
  }

  private async changeWins(
    isCovered: (win: Win) => boolean,
    change: (win: Win) => Win,
  ): Promise<void> {
    const { winStore } = this.needs;
    const apply = (win: Win): Win => (isCovered(win) ? change(win) : win);
    const covered = (await winStore.list()).wins.filter(isCovered);
    await Promise.all(covered.map((win) => winStore.change(idOf(win), apply)));
  }
}
